// Non-maximum suppression: kept[row] = the candidates, in order, that overlap none kept before them
//
// A workgroup takes a row, which is one class of one image, and each thread one candidate of a chunk.
// It tests that against the boxes from earlier chunks. Then in each round the first survivor is
// kept, and the others are tested against it. A dispatch takes `span` candidates from `first(0)`.

// By round, the first thread whose candidate survives.
var<workgroup> winners: array<atomic<u32>, {{ threads }}>;
var<workgroup> contenders: array<vec4f, {{ threads }}>;

// The lower corner, and then the upper.
fn corners(image: u32, number: i32) -> vec4f {
    let given = boxes(image, u32(number), 0);
#if centred
    return vec4f(given.xy - given.zw / 2, given.xy + given.zw / 2);
#else
    return vec4f(min(given.xy, given.zw), max(given.xy, given.zw));
#endif
}

fn area(box: vec4f) -> f32 { return (box.z - box.x) * (box.w - box.y); }

fn overlap(a: vec4f, b: vec4f, allowed: f32) -> bool {
    let both = vec4f(max(a.xy, b.xy), min(a.zw, b.zw));
    if (!all(both.xy < both.zw)) { return false; }
    let ratio = divide_exactly(area(both), area(a) + area(b) - area(both));
    return !is_nan(ratio) && ratio > allowed;
}

fn run(row: u32, thread: u32, layer: u32, layers: u32) {
    let image = row / {{ classes }};
    let base = row * {{ limit }};
    let allowed = threshold(0);
    let end = min(u32(candidates(row)), first(0) + {{ span }});
    var count = 0u;
    if (first(0) > 0) { count = u32({{ counts }}[row]); }

    for (var chunk = first(0); chunk < end && count < {{ limit }}; chunk += {{ threads }}) {
        let number = order(row, min(chunk + thread, end - 1));
        let own = corners(image, number);
        var alive = chunk + thread < end;
        for (var at = 0u; at < count && alive; at += {{ unrolled }}) {
#for step in range(unrolled)
            let earlier{{ step }} = corners(image, {{ kept }}[base + min(at + {{ step }}, count - 1)]);
#endfor
#for step in range(unrolled)
            alive &= !overlap(own, earlier{{ step }}, allowed);
#endfor
        }
        contenders[thread] = own;
        atomicStore(&winners[thread], {{ threads }}u);
        workgroupBarrier();

        var place = u32({{ limit }});
        for (var round = 0u; round < {{ threads }} && count < {{ limit }}; round++) {
            if (alive) { atomicMin(&winners[round], thread); }
            workgroupBarrier();
            let winner = atomicLoad(&winners[round]);
            if (winner == {{ threads }}) { break; }
            if (winner == thread) { place = count; }
            alive = alive && winner != thread && !overlap(own, contenders[winner], allowed);
            count++;
        }
        if (place < {{ limit }}) { {{ kept }}[base + place] = number; }
        storageBarrier();
    }
    if (thread == 0) { {{ counts }}[row] = i32(count); }
}
