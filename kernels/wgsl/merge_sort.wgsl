// A stable sort of rows that fit in workgroup memory, each padded to `padded`, a power of two.
//
// Sorted runs double in length. Each element finds its place in the merged run by a binary search
// of the other run. Only ordinals and columns move; the elements are fetched again at the end.
#set size = threads * items
#set wide = key.element == "vec2u"
#set type = "vec2u" if wide else "u32"

// The ordinal of the padding, and of keys that are dropped.
const LAST = ~{{ type }}();

var<workgroup> ordinals: array<{{ type }}, {{ size }}>;
var<workgroup> columns: array<u32, {{ size }}>;

// `step` if the element in `slot` goes before `mine`. Of equals, those in the left run go first.
fn advance(slot: u32, mine: {{ type }}, run: u32, step: u32) -> u32 {
    let other = ordinals[slot];
#if wide
    return select(0u, step, select(less_unsigned64(other, mine), !less_unsigned64(mine, other), (slot & run) == 0));
#else
    return select(0u, step, select(other < mine, other <= mine, (slot & run) == 0));
#endif
}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
#for item in range(items)
    let slot{{ item }} = thread + {{ item * threads }};
    let row{{ item }} = group * {{ size // padded }} + slot{{ item }} / {{ padded }};
    let column{{ item }} = slot{{ item }} % {{ padded }};
    let key{{ item }} = key(min(row{{ item }}, {{ rows - 1 }}), min(column{{ item }}, {{ columns - 1 }}));
#endfor
#for item in range(items)
    let ordinal{{ item }} = ({{ ordinal.format("key%d" % item) }}){{ "" if bits is none else " & %du" % (2 ** bits - 1) }};
    let present{{ item }} = column{{ item }} < {{ columns }}{{ " && key%d != %s" % (item, dropped) if dropped else "" }};
    ordinals[slot{{ item }}] = select(LAST, ordinal{{ item }}, present{{ item }});
    columns[slot{{ item }}] = column{{ item }};
#endfor

    for (var run = 1u; run < {{ padded }}; run *= 2) {
        workgroupBarrier();
        // Variables, because SPIRV-Cross would load a `let` again after the next barrier.
#for item in range(items)
        var mine{{ item }} = ordinals[slot{{ item }}];
        var origin{{ item }} = columns[slot{{ item }}];
        let other{{ item }} = (slot{{ item }} ^ run) & ~(run - 1);
        var at{{ item }} = other{{ item }};
#endfor
        for (var step = run / 2; step > 0; step /= 2) {
#for item in range(items)
            at{{ item }} += advance(at{{ item }} + step - 1, mine{{ item }}, run, step);
#endfor
        }
#for item in range(items)
        at{{ item }} += advance(at{{ item }}, mine{{ item }}, run, 1) + (slot{{ item }} & ~run) - other{{ item }};
#endfor
        workgroupBarrier();
#for item in range(items)
        ordinals[at{{ item }}] = mine{{ item }};
        columns[at{{ item }}] = origin{{ item }};
#endfor
    }
    workgroupBarrier();

#for item in range(items)
    if (row{{ item }} < {{ rows }} && column{{ item }} < {{ columns }}) {
        let origin = columns[slot{{ item }}];
        var element = key(row{{ item }}, origin);
        {{ "var carried = payload(row%d, origin);" % item if payload else "" }}
    #if dropped
        let slot = slot{{ item }};
        if (ordinals[slot] == LAST) {
            element = {{ key.element }}();
            {{ "carried = %s();" % payload.element if payload else "" }}
            if (slot == 0) { store_kept(0, 0); }
        } else if (slot == {{ columns - 1 }} || ordinals[min(slot + 1, {{ size - 1 }}u)] == LAST) {
            store_kept(0, i32(slot + 1));
        }
    #endif
        place(row{{ item }}, column{{ item }}, element{{ ", carried" if payload else "" }});
    }
#endfor
}

#include "parts/place.wgsl"
