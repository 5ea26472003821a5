// Elementwise chains and strided copies: out[i] = finish(i), with `quads` times four to a thread.

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let first = group * {{ 4 * quads * threads }} + thread * {{ 4 if space.spacing == 1 else 1 }};
#for quad in range(quads)
    let result{{ quad }} = finish(first + {{ 4 * quad * threads }});
#endfor
#for quad in range(quads)
    store(first + {{ 4 * quad * threads }}, result{{ quad }});
#endfor
}
