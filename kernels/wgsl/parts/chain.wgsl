{# A fused chain of elementwise operators: one scalar function, applied to each lane.

Coordinates are clamped instead of tested, so that a kernel can issue the loads for all of its
outputs before the first store. -#}
#from "parts/access.wgsl" import arguments

#macro function(chain)
#set space = chain.space
fn {{ chain.name }}_lane(
    #for name, element in chain.carried
    {{ name }}: {{ element }},
    #endfor
    #for operand in chain.operands
    {{ operand.name }}_value: {{ operand.element }},
    #endfor
) -> {{ chain.element }} {
    #for name, element, expression in chain.steps
    let {{ name }}: {{ element }} = {{ expression }};
    #endfor
    return {{ chain.result }};
}

fn {{ chain.name }}(
    #for name in space.coordinates
    any_{{ name }}: u32,
    #endfor
    #for name, element in chain.carried
    {{ name }}: {{ space.lanes_of(element) }},
    #endfor
) -> {{ space.lanes_of(chain.element) }} {
    #for name, extent in space.coordinates.items() if chain.operands
    let {{ name }} = min(any_{{ name }}, {{ (extent - 1) // 4 * 4 if name == space.along and space.spacing == 1 else extent - 1 }});
    #endfor
    #for operand in chain.operands
    let {{ operand.name }}_value = {{ operand.name }}({{ arguments(space) }});
    #endfor
    return {{ space.lanes_of(chain.element) }}(
    #for lane in (["[0]", "[1]", "[2]", "[3]"] if space.along else [""])
        {{ chain.name }}_lane(
            {%- for name, _ in chain.carried %}{{ name }}{{ lane }}, {% endfor %}
            {%- for operand in chain.operands %}{{ operand.name }}_value{{ lane }}, {% endfor %}),
    #endfor
    );
}
#endmacro
