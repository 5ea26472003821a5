// Attention: out[batch, row] = finish(softmax over keys of score(queries[row] . keys[key]) @ values)
//
// Keys pass by in tiles, with a running maximum and sum for each row, so scores are never stored.
// A team shares its rows: each member scores four keys of a tile, then takes every team-th quad of
// the output.
#set team = tile.team
#set teams = threads // team
#set rows = range(tile.thread_rows)
#set tile_keys = 4 * team
#set depth_quads = ceil_divide(attention.depth, 4)
#set width_quads = ceil_divide(attention.width, 4)
#set quads = range(ceil_divide(width_quads, team))
{# The extra quad in each pitch puts neighbouring rows in different banks. #}
#set query_pitch = depth_quads + 1
#set key_pitch = ([depth_quads, width_quads] | max) + 1
#set key_loads = range(0, tile_keys * depth_quads, threads)
#set value_loads = range(0, tile_keys * width_quads, threads)

const LOWEST = -0x1.fffffep+127f;

var<workgroup> query_tile: array<vec4f, {{ tile.rows * query_pitch }}>;
var<workgroup> key_tile: array<vec4f, {{ tile_keys * key_pitch }}>;  // Keys, then values.
var<workgroup> weights: array<vec4f, {{ tile.rows * (team + 1) }}>;
var<workgroup> exchange: array<f32, {{ tile.rows * team }}>;

fn within_depth(value: vec4f, d: u32) -> vec4f {
#if attention.depth % 4
    return select(vec4f(), value, d + vec4u(0, 1, 2, 3) < vec4u({{ attention.depth }}));
#else
    return value;
#endif
}

fn load_key(batch: u32, first_key: u32, slot: u32) -> keys_Fetched {
    let key = min(first_key + slot / {{ depth_quads }}, {{ attention.keys - 1 }});
    return keys_fetch(batch, slot % {{ depth_quads }} * 4, key);
}

fn load_value(batch: u32, first_key: u32, slot: u32) -> values_Fetched {
    let key = first_key + slot / {{ width_quads }};
    var value = values_Fetched();
    if (key < {{ attention.keys }}) { value = values_fetch(batch, key, slot % {{ width_quads }} * 4); }
    return value;
}

fn add_dot(total: f32, a: vec4f, b: vec4f) -> f32 {
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let batch = group / {{ row_tiles }};
    let first_row = group % {{ row_tiles }} * {{ tile.rows }};
    let member = thread % {{ team }};
#for first in key_loads
    var next_key{{ first }} = load_key(batch, 0, thread + {{ first }});
#endfor
#for first in range(0, tile.rows * depth_quads, threads)
    if (thread + {{ first }} < {{ tile.rows * depth_quads }}) {
        let row = (thread + {{ first }}) / {{ depth_quads }};
        let d = (thread + {{ first }}) % {{ depth_quads }} * 4;
        let query = queries(batch, min(first_row + row, {{ attention.queries - 1 }}), d);
        query_tile[row * {{ query_pitch }} + d / 4] = within_depth(query, d);
    }
#endfor
#for i in rows
    let row{{ i }} = thread / {{ team }} + {{ i * teams }};
    var peak{{ i }} = LOWEST;
    var mass{{ i }} = 0.0;
    {% for j in quads %}var sum{{ i }}_{{ j }} = vec4f(); {% endfor %}
#endfor

    for (var first_key = 0u; first_key < {{ attention.keys }}; first_key += {{ tile_keys }}) {
        // A member's four keys go a team apart, so that the team reads neighbouring rows.
#for first in key_loads
        if (thread + {{ first }} < {{ tile_keys * depth_quads }}) {
            let key = (thread + {{ first }}) / {{ depth_quads }};
            let quad = (thread + {{ first }}) % {{ depth_quads }};
            key_tile[(key % 4 * {{ team }} + key / 4) * {{ key_pitch }} + quad] = within_depth(keys_unpack(next_key{{ first }}), 4 * quad);
        }
#endfor
        workgroupBarrier();
#for first in value_loads
        let next_value{{ first }} = load_value(batch, first_key, thread + {{ first }});
#endfor

        {% for i in rows %}var scores{{ i }} = vec4f(); {% endfor %}
#for d in range(depth_quads)
        {
            {% for lane in range(4) %}let key{{ lane }} = key_tile[member * {{ key_pitch }} + {{ lane * team * key_pitch + d }}]; {% endfor %}
    #for i in rows
            let query{{ i }} = query_tile[row{{ i }} * {{ query_pitch }} + {{ d }}];
            scores{{ i }} = vec4f({% for lane in range(4) %}add_dot(scores{{ i }}[{{ lane }}], query{{ i }}, key{{ lane }}), {% endfor %});
    #endfor
        }
#endfor
        let my_key = first_key + 4 * member;
        let present = my_key + vec4u(0, 1, 2, 3) < vec4u({{ attention.keys }});
#for i in rows
        scores{{ i }} = select(vec4f(LOWEST), score(batch, first_row + row{{ i }}, my_key, scores{{ i }}), present);
        exchange[row{{ i }} * {{ team }} + member] = max(max(scores{{ i }}.x, scores{{ i }}.y), max(scores{{ i }}.z, scores{{ i }}.w));
#endfor
        workgroupBarrier();

#for i in rows
        {
            let old_peak = peak{{ i }};
    #for other in range(team)
            peak{{ i }} = max(peak{{ i }}, exchange[row{{ i }} * {{ team }} + {{ other }}]);
    #endfor
            let rescale = exp(old_peak - peak{{ i }});
            let shifted = scores{{ i }} - peak{{ i }};
            let weight = select(vec4f(), vec4f({% for lane in range(4) %}exponential(shifted[{{ lane }}]), {% endfor %}), present);
            weights[row{{ i }} * {{ team + 1 }} + member] = weight;
            mass{{ i }} = mass{{ i }} * rescale + weight.x + weight.y + weight.z + weight.w;
            {% for j in quads %}sum{{ i }}_{{ j }} *= rescale; {% endfor %}
        }
#endfor
#for first in value_loads
        if (thread + {{ first }} < {{ tile_keys * width_quads }}) {
            key_tile[(thread + {{ first }}) / {{ width_quads }} * {{ key_pitch }} + (thread + {{ first }}) % {{ width_quads }}] = values_unpack(next_value{{ first }});
        }
#endfor
        workgroupBarrier();
        if (first_key + {{ tile_keys }} < {{ attention.keys }}) {
#for first in key_loads
            next_key{{ first }} = load_key(batch, first_key + {{ tile_keys }}, thread + {{ first }});
#endfor
        }

#for other in range(team)
        {
            {% for i in rows %}let weight{{ i }} = weights[row{{ i }} * {{ team + 1 }} + {{ other }}]; {% endfor %}
    #for lane in range(4)
        #for j in quads
            let value{{ lane }}_{{ j }} = key_tile[{{ (4 * other + lane) * key_pitch }} + min(member + {{ j * team }}, {{ width_quads - 1 }})];
            {% for i in rows %}sum{{ i }}_{{ j }} = fma(vec4f(weight{{ i }}[{{ lane }}]), value{{ lane }}_{{ j }}, sum{{ i }}_{{ j }}); {% endfor %}
        #endfor
    #endfor
        }
#endfor
        workgroupBarrier();
    }

#for i in rows
    exchange[row{{ i }} * {{ team }} + member] = mass{{ i }};
#endfor
    workgroupBarrier();
#for i in rows
    {
        let row = first_row + row{{ i }};
        let mass = 0.0{% for other in range(team) %} + exchange[row{{ i }} * {{ team }} + {{ other }}]{% endfor %};
        let undefined = is_nan(mass) || mass == 0;
    #for j in quads
        let column{{ j }} = 4 * (member + {{ j * team }});
        let mixed{{ j }} = select(sum{{ i }}_{{ j }} / mass, vec4f({{ "0" if attention.nan_to_zero else "not_a_number()" }}), undefined);
        store(batch, row, column{{ j }}, finish(batch, row, column{{ j }}, mixed{{ j }}));
    #endfor
    }
#endfor
}
