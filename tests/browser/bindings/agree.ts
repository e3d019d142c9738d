import * as built from "../../../target/web-bindings/ninefold.js";
import * as declared from "./ninefold.js";

built satisfies typeof declared;
