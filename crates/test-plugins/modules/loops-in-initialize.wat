(func (export "_initialize")
  (loop $again (call $guess) (br $again)))
