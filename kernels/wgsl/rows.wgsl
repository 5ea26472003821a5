// Normalisations and softmax: reductions along a row, each of which may use those before it.
//     total0 = combine over columns of stage0(row, column)
//     total1 = combine over columns of stage1(row, column, total0)
//     out[row, column] = finish(row, column, total0, total1)
//
// A team of threads shares a row. Later passes find it in the cache, or still in registers.
#from "parts/team.wgsl" import combine
#for combiner in combiners
{{ combine("team_total%d" % loop.index0, combiner.element, combiner.formula, team, threads) }}
#endfor
{% macro carried(count) %}{% for index in range(count) %}, carried{{ index }}{% endfor %}{% endmacro %}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let row = group * {{ threads // team }} + thread / {{ team }};
    let first_column = thread % {{ team }} * {{ 4 if space.spacing == 1 else 1 }};
#for combiner in combiners
    #set total = "total%d" % loop.index0

    var {{ total }} = {{ combiner.start }};
    for (var step = 0u; step < {{ steps }}; step++) {
        let column = first_column + step * {{ 4 * team }};
        let value = stage{{ loop.index0 }}(row, column{{ carried(loop.index0) }});
    #for lane in range(4)
        let term{{ lane }} = select({{ combiner.start }}, value[{{ lane }}], column + {{ lane * space.spacing }} < {{ columns }});
        {{ total }} = {{ combiner.formula.format(total, "term%d" % lane) }};
    #endfor
    }
    {{ total }} = team_{{ total }}({{ total }}, thread);
    let carried{{ loop.index0 }} = {{ space.lanes_of(combiner.element) }}({{ ([total] * 4) | join(", ") }});
#endfor

    for (var step = 0u; step < {{ steps }}; step++) {
        let column = first_column + step * {{ 4 * team }};
        store(row, column, finish(row, column{{ carried(combiners | length) }}));
    }
}
