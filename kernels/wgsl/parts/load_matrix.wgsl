// The left operand is a matrix in memory.

alias LeftRow = vec2u;

fn left_row(batch: u32, row: u32) -> LeftRow { return vec2u(batch, row); }

fn left_quad(row: LeftRow, k: u32) -> left_Fetched { return left_fetch(row.x, row.y, k); }
