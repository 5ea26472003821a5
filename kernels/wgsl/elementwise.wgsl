// Elementwise chains and strided copies: out[i] = finish(i), four elements to a thread.

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = group * {{ 4 * threads }} + thread * {{ 4 if space.spacing == 1 else 1 }};
    store(column, finish(column));
}
