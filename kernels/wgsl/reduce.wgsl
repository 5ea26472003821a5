// Reduction: out[layer, row] = finish(combine over the layer's columns of source[row, column])
//
// A team of threads shares a row. Loads take four neighbouring columns, or, `across`, four
// neighbouring rows, whichever lie side by side in memory.
#from "parts/team.wgsl" import combine
#set teams = threads // team
#set totals = range(4 if across else 1)
#for lane in totals
{{ combine("team_total%d" % lane, combiner.element, combiner.formula, team, threads) }}
#endfor

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
#if across
    let member = thread / {{ teams }};
    let slot = thread % {{ teams }} * {{ team }} + member;
    let row = 4 * (group * {{ teams }} + thread % {{ teams }});
#else
    let member = thread % {{ team }};
    let slot = thread;
    let row = group * {{ teams }} + thread / {{ team }};
#endif
    {% for lane in totals %}var total{{ lane }} = {{ combiner.start }}; {% endfor %}
    for (var step = 0u; step < {{ steps }}; step++) {
#for load in range(loads)
        let column{{ load }} = (((layer * {{ steps }} + step) * {{ loads }} + {{ load }}) * {{ team }} + member) * {{ 1 if across else 4 }};
        let value{{ load }} = source(row, column{{ load }});
#endfor
#for load in range(loads)
    #for lane in range(4)
        #set total = "total%d" % (lane if across else 0)
        #set term = "term%d_%d" % (load, lane)
        let {{ term }} = select({{ combiner.start }}, value{{ load }}[{{ lane }}], column{{ load }} + {{ 0 if across else lane }} < {{ columns }});
        {{ total }} = {{ combiner.formula.format(total, term) }};
    #endfor
#endfor
    }
    let result = {{ lanes if across else "" }}({% for lane in totals %}team_total{{ lane }}(total{{ lane }}, slot){{ "" if loop.last else ", " }}{% endfor %});
    if (member == 0) { store(layer, row, finish(layer, row, result)); }
}
