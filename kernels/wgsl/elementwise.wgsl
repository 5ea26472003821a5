// Elementwise chains and strided copies: out[i] = finish(i), four neighbours to a thread.

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = 4 * (group * {{ threads }} + thread);
    store(column, finish(column));
}
