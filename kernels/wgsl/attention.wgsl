// Attention: out[batch, row] = finish(softmax over keys of score(queries[row] . keys[key]) @ values)
//
// Keys pass by in tiles, with a running maximum and sum for each row, so scores are never stored.
// A team shares its rows: each member scores four keys of a tile, then takes every team-th quad of
// the output. Both products go through workgroup memory in rounds, so that little of it is needed,
// and each round's loads are on their way during the one before.
//
// Layers share out the keys. Each then stores its sums, and after them their maximum and mass.
#from "parts/seats.wgsl" import each_slot, layer_range, seat
#set team = tile.team
#set teams = threads // team
#set rows = range(tile.thread_rows)
#set depth_quads = ceil_divide(depth, 4)
#set width_quads = ceil_divide(width, 4)
#set quads = range(ceil_divide(width_quads, team))
{# A round has `stride` quads of each query and key, or `lanes` of each member's four keys. #}
#set stride = ceil_divide(depth_quads, tile.rounds)
#set lanes = 4 // tile.rounds
{# Odd pitches put neighbouring rows in different banks. #}
#set pitch = stride + 1 - stride % 2
#set keys_start = tile.rows * pitch
#set weight_quads = range(lanes * tile.thread_rows // 4)
#set values_start = (weight_quads | length) * teams * (team + 1)
#set counts = {"query": tile.rows * stride, "key": tile.keys * stride, "value": lanes * team * width_quads}

#macro fetch_factors(first_key, start)
    #call(next) each_slot("query", counts.query, threads)
        {{ next }} = queries_fetch(batch, min(first_row + slot / {{ stride }}, {{ query_count - 1 }}), depth_at({{ start }}, slot));
    #endcall
    #call(next) each_slot("key", counts.key, threads)
        {{ next }} = keys_fetch(batch, depth_at({{ start }}, slot), min({{ first_key }} + key_at(slot / {{ stride }}), {{ key_count - 1 }}));
    #endcall
#endmacro

#macro fetch_values(lane)
    #call(next) each_slot("value", counts.value, threads)
        {{ next }} = load_value(batch, first_key + {{ lane }} + key_at(slot / {{ width_quads }}), slot % {{ width_quads }} * 4);
    #endcall
#endmacro

{# Each member shows the others one number for each of its rows. #}
#macro show(name)
    #for four in rows | batch(4, 0)
        exchange[({{ loop.index0 * teams }} + y) * {{ team + 1 }} + x] = vec4f({% for i in four %}{{ name }}{{ i }}, {% endfor %});
    #endfor
#endmacro
#macro collect(name, formula)
    #for four in rows | batch(4)
        #set mine = "(%d + y) * %d" % (loop.index0 * teams, team + 1)
        var {{ name }}{{ loop.index0 }} = exchange[{{ mine }}];
        #set total = name ~ loop.index0
        #for other in range(1, team)
        {{ total }} = {{ formula.format(total, "exchange[%s + %d]" % (mine, other)) }};
        #endfor
    #endfor
#endmacro

const LOWEST = -0x1.fffffep+127f;

var<workgroup> tiles: array<vec4f, {{ tile.staged_quads(depth, width) }}>;
var<workgroup> exchange: array<vec4f, {{ tile.exchanged_quads }}>;

// A member's four keys lie a team apart, so that the team reads neighbouring rows.
fn key_at(place: u32) -> u32 { return place % {{ team }} * 4 + place / {{ team }}; }

fn depth_at(start: u32, slot: u32) -> u32 { return 4 * {% if depth_quads % stride %}min({{ depth_quads - 1 }}, {% else %}({% endif %}start + slot % {{ stride }}); }

fn within_depth(value: vec4f, d: u32) -> vec4f {
#if depth % 4
    return select(vec4f(), value, d + vec4u(0, 1, 2, 3) < vec4u({{ depth }}));
#else
    return value;
#endif
}

fn load_value(batch: u32, key: u32, column: u32) -> values_Fetched {
    var value = values_Fetched();
    if (key < {{ key_count }}) { value = values_fetch(batch, key, column); }
    return value;
}

fn add_dot(total: f32, a: vec4f, b: vec4f) -> f32 {
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let batch = group / {{ row_tiles }};
    let first_row = group % {{ row_tiles }} * {{ tile.rows }};
{{ layer_range("key", key_count, tile.keys, split) }}
{{ seat(team, teams) }}
#for kind, reader in {"query": "queries", "key": "keys", "value": "values"}.items()
    {% for first in range(0, counts[kind], threads) %}var next_{{ kind }}{{ first }}: {{ reader }}_Fetched; {% endfor %}
#endfor
#for i in rows
    var peak{{ i }} = LOWEST;
    var mass{{ i }} = 0.0;
    {% for j in quads %}var sum{{ i }}_{{ j }} = vec4f(); {% endfor %}
#endfor
{{ fetch_factors("key_start", 0) }}

    for (var first_key = key_start; first_key < key_end; first_key += {{ tile.keys }}) {
        {% for i in rows %}var scores{{ i }} = vec4f(); {% endfor %}
#for start in range(0, depth_quads, stride)
    #call(next) each_slot("query", counts.query, threads)
        tiles[slot / {{ stride }} * {{ pitch }} + slot % {{ stride }}] = within_depth(queries_unpack({{ next }}), depth_at({{ start }}, slot));
    #endcall
    #call(next) each_slot("key", counts.key, threads)
        tiles[{{ keys_start }} + slot / {{ stride }} * {{ pitch }} + slot % {{ stride }}] = within_depth(keys_unpack({{ next }}), depth_at({{ start }}, slot));
    #endcall
        workgroupBarrier();
        // The condition always holds. It keeps a compiler from moving the loads down to their use.
        if (layers > 0) {
{{ fetch_values(0) if loop.last else fetch_factors("first_key", start + stride) }}
        }
    #for d in range([stride, depth_quads - start] | min)
        {
            {% for lane in range(4) %}let key{{ lane }} = tiles[x * {{ pitch }} + {{ keys_start + lane * team * pitch + d }}]; {% endfor %}
        #for i in rows
            let query{{ i }} = tiles[y * {{ pitch }} + {{ i * teams * pitch + d }}];
            scores{{ i }} = vec4f({% for lane in range(4) %}add_dot(scores{{ i }}[{{ lane }}], query{{ i }}, key{{ lane }}), {% endfor %});
        #endfor
        }
    #endfor
    #if not loop.last
        workgroupBarrier();
    #endif
#endfor

        let my_key = first_key + 4 * x;
        let present = my_key + vec4u(0, 1, 2, 3) < vec4u({{ key_count }});
#for i in rows
        scores{{ i }} = select(vec4f(LOWEST), score(batch, first_row + y + {{ i * teams }}, my_key, scores{{ i }}), present);
        let top{{ i }} = max(max(scores{{ i }}.x, scores{{ i }}.y), max(scores{{ i }}.z, scores{{ i }}.w));
#endfor
{{ show("top") }}
        workgroupBarrier();
{{ collect("tops", "max({}, {})") }}
#for i in rows
        {
            let old_peak = peak{{ i }};
            peak{{ i }} = max(old_peak, tops{{ i // 4 }}[{{ i % 4 }}]);
            let rescale = exp(old_peak - peak{{ i }});
            let shifted = scores{{ i }} - peak{{ i }};
            let weights = select(vec4f(), vec4f({% for lane in range(4) %}exponential(shifted[{{ lane }}]), {% endfor %}), present);
            scores{{ i }} = weights;
            mass{{ i }} = mass{{ i }} * rescale + weights.x + weights.y + weights.z + weights.w;
            {% for j in quads %}sum{{ i }}_{{ j }} *= rescale; {% endfor %}
        }
#endfor

#for start in range(0, 4, lanes)
    #for g in weight_quads
        tiles[({{ g * teams }} + y) * {{ team + 1 }} + x] = vec4f({% for n in range(4 * g, 4 * g + 4) %}scores{{ n % tile.thread_rows }}[{{ start + n // tile.thread_rows }}], {% endfor %});
    #endfor
    #call(next) each_slot("value", counts.value, threads)
        tiles[{{ values_start }} + slot] = values_unpack({{ next }});
    #endcall
        workgroupBarrier();
        if ({{ "first_key + %d < key_end" % tile.keys if loop.last else "layers > 0" }}) {
{{ fetch_factors("first_key + %d" % tile.keys, 0) if loop.last else fetch_values(start + lanes) }}
        }
    #for other in range(team)
        {
            {% for g in weight_quads %}let weights{{ g }} = tiles[y * {{ team + 1 }} + {{ g * teams * (team + 1) + other }}]; {% endfor %}
        #for lane in range(lanes)
            #for j in quads
            let value{{ lane }}_{{ j }} = tiles[{{ values_start + (lane * team + other) * width_quads }} + min(x + {{ j * team }}, {{ width_quads - 1 }})];
                #for i in rows
                    #set n = lane * tile.thread_rows + i
            sum{{ i }}_{{ j }} = fma(vec4f(weights{{ n // 4 }}[{{ n % 4 }}]), value{{ lane }}_{{ j }}, sum{{ i }}_{{ j }});
                #endfor
            #endfor
        #endfor
        }
    #endfor
        workgroupBarrier();
#endfor
    }

{{ show("mass") }}
    workgroupBarrier();
{{ collect("masses", "{} + {}") }}
#for i in rows
    {
        let row = first_row + y + {{ i * teams }};
        let mass = masses{{ i // 4 }}[{{ i % 4 }}];
    #for j in quads
        let column{{ j }} = 4 * (x + {{ j * team }});
        #if split
        if (column{{ j }} < {{ width }}) { store(layer, batch, row, column{{ j }}, sum{{ i }}_{{ j }}); }
        #else
        store(batch, row, column{{ j }}, finish(batch, row, column{{ j }}, mean(sum{{ i }}_{{ j }}, mass)));
        #endif
    #endfor
    #if split
        if (x == 0) { store(layer, batch, row, {{ 4 * width_quads }}, vec4f(peak{{ i }}, mass, 0, 0)); }
    #endif
    }
#endfor
}

#include "parts/mean.wgsl"
