// Claim: owners[p] = the last i for which position[i] is p
//
// The owners begin as -1. The binding holds `reach` of them at most, from the `first`.

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    if (index >= {{ count }}) { return; }
    let place = u32(position(index)) - {{ first }};
    if (place < {{ reach }}) { atomicMax(&{{ owners }}[place], i32(index)); }
}
