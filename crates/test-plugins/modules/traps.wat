(func (export "ninefold_solve") (type $solve)
  (unreachable))
