{# The frame of every shader: the kernel's `run`, the functions that it calls, and the entry point. -#}
#import "parts/access.wgsl" as access
#import "parts/chain.wgsl" as chain
#if writers | selectattr("held", "eq", "f16") | list
enable f16;
#endif
#include kernel ~ ".wgsl"

#if subgroups
struct Subgroup { id: u32, width: u32, lane: u32 }
var<private> subgroup: Subgroup;
#endif

@compute @workgroup_size({{ threads }})
fn main(
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) grid: vec3u,
    @builtin(local_invocation_index) thread: u32,
#if subgroups
    @builtin(subgroup_id) subgroup_id: u32,
    @builtin(subgroup_size) subgroup_size: u32,
    @builtin(subgroup_invocation_id) subgroup_lane: u32,
#endif
) {
    unknown_zero = id.y / grid.y;
#if subgroups
    subgroup = Subgroup(subgroup_id, subgroup_size, subgroup_lane);
#endif
#if workgroups is none
    run(id.x, thread, id.z, grid.z);
#else
    // Long grids are folded over x and y, which may leave a few workgroups over.
    let group = id.y * grid.x + id.x;
    if (group < {{ workgroups }}) { run(group, thread, id.z, grid.z); }
#endif
}

#for each in chains
{{ chain.function(each) }}
#endfor
#for each in readers
{{ access.reader(each) }}
#endfor
#for each in writers
{{ access.writer(each) }}
#endfor
#for name, element, writes in buffers
@group(0) @binding({{ loop.index0 }})
var<storage, {{ "read_write" if writes else "read" }}> {{ name }}: array<{{ element }}>;
#endfor
{# This comes last because printing a dynamic size is what gives it a slot. -#}
#if dynamic_sizes
struct Sizes { {% for slot in dynamic_sizes.values() %}at{{ slot }}: u32, {% endfor %}}
@group(0) @binding({{ buffers | length }}) var<uniform> sizes: Sizes;
#endif

#include "parts/maths.wgsl"

#include "parts/half.wgsl"

#include "parts/narrow.wgsl"

#include "parts/int64.wgsl"
