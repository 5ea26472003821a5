// The first kernel of a radix pass: out[row, digit, tile] = the keys of the tile with that digit.
#include "parts/digits.wgsl"

var<workgroup> counts: array<atomic<u32>, {{ radix }}>;

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    // The last pass left its last stores in the cache.
    let row = ({{ rows * tiles - 1 }} - group) / {{ tiles }};
    let tile = ({{ rows * tiles - 1 }} - group) % {{ tiles }};
    let first = tile * {{ threads * items }} + 4 * thread;
    for (var at = thread; at < {{ radix }}; at += {{ threads }}) { atomicStore(&counts[at], 0u); }
    workgroupBarrier();
    if (first < row_length()) {
#for load in range(items // 4)
        let quad{{ load }} = key(row, min(first + {{ 4 * load * threads }}, {{ (columns - 1) // 4 * 4 }}));
#endfor
        var alike = 0u;
#for load in range(items // 4)
    #for lane in range(4)
        #set element = "quad%d[%d]" % (load, lane)
        if (is_present(first + {{ 4 * load * threads + lane }}, {{ element }})) {
            {{ "alike++;" if radix == 1 else "atomicAdd(&counts[digit(%s)], 1u);" % element }}
        }
    #endfor
#endfor
        {{ "atomicAdd(&counts[0], alike);" if radix == 1 else "" }}
    }
    workgroupBarrier();
    for (var at = thread; at < {{ radix }}; at += {{ threads }}) { store(row, at, tile, atomicLoad(&counts[at])); }
}
