export { Scan, Scanner } from "./Scanner.tsx";
export { Send, SendSheet } from "./Send.tsx";
