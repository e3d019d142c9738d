;; Nothing sets it apart.
