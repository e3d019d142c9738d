(import "ninefold" "candidates" (func $candidates (param i32)))
(import "ninefold" "solution" (func $solution (param i32)))
(import "ninefold" "guess" (func $guess))
(import "ninefold" "progress" (func $progress (param i32 i32)))
