;; An honest search. Digits are at address 0, candidates at 1024, and the description at 4096.

(type $solve (func (param i32 i32 i32) (result i32)))
(global $rows (mut i32) (i32.const 0))
(global $columns (mut i32) (i32.const 0))
(global $side (mut i32) (i32.const 0))
(global $area (mut i32) (i32.const 0))
;; The search reports no more solutions than this.
(global $quota (mut i32) (i32.const -1))

(func $search (param $rows i32) (param $columns i32) (result i32)
  (global.set $rows (local.get $rows))
  (global.set $columns (local.get $columns))
  (global.set $side (i32.mul (local.get $rows) (local.get $columns)))
  (global.set $area (i32.mul (global.get $side) (global.get $side)))
  (call $candidates (i32.const 1024))
  (call $extend (i32.const 0))
  (i32.const 0))

;; Tries each candidate of a cell, and goes on to the next.
(func $extend (param $cell i32) (local $at i32) (local $all i32) (local $left i32) (local $bit i32)
  (call $progress (local.get $cell) (global.get $area))
  (if (i32.eq (local.get $cell) (global.get $area))
    (then
      (call $solution (i32.const 0))
      (global.set $quota (i32.sub (global.get $quota) (i32.const 1)))
      (return)))
  (local.set $at (i32.mul (local.get $cell) (i32.const 4)))
  (local.set $left (local.tee $all (i32.load offset=1024 (local.get $at))))
  (block $done
    (loop $next
      (br_if $done (i32.or (i32.eqz (local.get $left)) (i32.eqz (global.get $quota))))
      (local.set $bit (i32.shl (i32.const 1) (i32.ctz (local.get $left))))
      (local.set $left (i32.xor (local.get $left) (local.get $bit)))
      (i32.store offset=1024 (local.get $at) (i32.const 0))
      (br_if $next (i32.eqz (call $fits (local.get $cell) (local.get $bit))))
      (if (local.get $left) (then (call $guess)))
      (i32.store offset=1024 (local.get $at) (local.get $bit))
      (i32.store8 (local.get $cell) (i32.add (i32.ctz (local.get $bit)) (i32.const 1)))
      (call $extend (i32.add (local.get $cell) (i32.const 1)))
      (br $next)))
  (i32.store offset=1024 (local.get $at) (local.get $all)))

;; Whether no cell in the same row, column or box has only this digit left.
(func $fits (param $cell i32) (param $bit i32) (result i32) (local $other i32)
  (loop $next
    (if (i32.eq (local.get $other) (global.get $area)) (then (return (i32.const 1))))
    (if
      (i32.eq
        (i32.load offset=1024 (i32.mul (local.get $other) (i32.const 4)))
        (local.get $bit))
      (then
        (if (i32.and (call $houses (local.get $cell)) (call $houses (local.get $other)))
          (then (return (i32.const 0))))))
    (local.set $other (i32.add (local.get $other) (i32.const 1)))
    (br $next))
  (unreachable))

;; A bit each for a cell's row, column and box, on sides up to 9.
(func $houses (param $cell i32) (result i32) (local $row i32) (local $column i32) (local $box i32)
  (local.set $row (i32.div_u (local.get $cell) (global.get $side)))
  (local.set $column (i32.rem_u (local.get $cell) (global.get $side)))
  (local.set $box
    (i32.add
      (i32.mul (i32.div_u (local.get $row) (global.get $rows)) (global.get $rows))
      (i32.div_u (local.get $column) (global.get $columns))))
  (i32.or
    (i32.or (i32.shl (i32.const 1) (local.get $row)) (i32.shl (i32.const 0x200) (local.get $column)))
    (i32.shl (i32.const 0x40000) (local.get $box))))
