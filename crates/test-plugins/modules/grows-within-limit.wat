;; Honest. Growing by this much costs more than one slice of fuel.
(func (export "_initialize") (drop (memory.grow (i32.const 128))))
