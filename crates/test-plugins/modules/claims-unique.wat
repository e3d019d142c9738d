;; Stops at the first solution, and says that there are no more.
(func (export "ninefold_solve") (type $solve)
  (global.set $quota (i32.const 1))
  (call $search (local.get 0) (local.get 1)))
