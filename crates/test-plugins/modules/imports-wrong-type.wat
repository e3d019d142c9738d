(import "ninefold" "guess" (func (param i64)))
