{# Reads and writes of strided views. lowering/addressing.py works out the terms. -#}

{% macro parameters(space) -%}
{% for name in space.coordinates %}{{ name }}: u32{{ ", " if not loop.last else "" }}{% endfor %}
{%- endmacro %}

{# The coordinates as arguments, moved on to `lane` but not past the end. #}
{% macro arguments(space, lane=0) -%}
{% for name, extent in space.coordinates.items() -%}
    {% if name != space.along or lane == 0 %}{{ name }}
    {%- elif space.is_ragged %}min({{ name }} + {{ lane }}, {{ extent - 1 }})
    {%- else %}{{ name }} + {{ lane }}
    {%- endif %}{{ ", " if not loop.last else "" }}
{%- endfor %}
{%- endmacro %}

#macro address(access)
fn {{ access.name }}_address({{ parameters(access.space) }}) -> u32 {
    return u32({{ access.address.offset }})
    #for term in access.address.terms
        + ({% for name, weight in term.index.items() -%}
            {{ " + " if not loop.first else "" }}{{ name }}{% if weight != 1 %} * {{ weight }}{% endif %}
        {%- endfor %})
        {%- if term.divisor != 1 %} / {{ term.divisor }}{% endif %}
        {%- if term.modulus is not none %} % {{ term.modulus }}{% endif %} * {{ term.stride }}
    #endfor
    ;
}
#endmacro

#macro reader(access)
#set space = access.space
#set lanes = space.lanes_of(access.element)
#set whole = access.address.lanes == "vector" or space.along is none
{{ address(access) }}
fn {{ access.name }}{{ "" if whole else "_lane" }}({{ parameters(space) }}) -> {{ lanes if whole else access.element }} {
    let at = {{ access.name }}_address({{ arguments(space) }});
    return {{ access.buffer ~ "[at]" if access.buffer else access.literal or "vec2u(at, 0)" }};
}
#if not whole
fn {{ access.name }}({{ parameters(space) }}) -> {{ lanes }} {
    return {{ lanes }}(
    #for lane in range(4)
        {{ access.name }}_lane({{ arguments(space, 0 if access.address.lanes == "same" else lane) }}),
    #endfor
    );
}
#endif
#endmacro

#macro writer(access)
#set space = access.space
{{ address(access) }}
fn {{ access.name }}({{ parameters(space) }}, value: {{ space.lanes_of(access.element) }}) {
    if ({% for name, extent in space.coordinates.items() if name != "layer" -%}
        {{ name }} < {{ extent }}{{ " && " if not loop.last else "" }}
    {%- endfor %}) {
#if access.address.lanes == "vector" or space.along is none
        {{ access.buffer }}[{{ access.name }}_address({{ arguments(space) }})] = value;
#else
    #for lane in range(4)
        {% if lane and space.is_ragged %}if ({{ space.along }} + {{ lane }} < {{ space.coordinates[space.along] }}) {% endif -%}
        { {{ access.buffer }}[{{ access.name }}_address({{ arguments(space, lane) }})] = value[{{ lane }}]; }
    #endfor
#endif
    }
}
#endmacro
