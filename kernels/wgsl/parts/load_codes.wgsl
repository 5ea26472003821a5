// The right operand is quantized. Its codes wait in their word, and are decoded as they are used.
struct right_Fetched {
    word: u32,
    shift: u32,
    {% for _ in coded.signs %}step{{ loop.index0 }}: Quad, {% endfor %}
}

fn right_fetch(batch: u32, k: u32, column: u32) -> right_Fetched {
    return right_Fetched(
        words(batch, k, column / {{ 32 // coded.bits }}),
        column % {{ 32 // coded.bits }} * {{ coded.bits }},
        {% for _ in coded.signs %}step{{ loop.index0 }}_operand(batch, k, column), {% endfor %}
    );
}

fn right_unpack(held: right_Fetched) -> Quad {
    let at_top = vec4u(held.word) << ({{ 32 - coded.bits }} - held.shift - vec4u(0, 1, 2, 3) * {{ coded.bits }});
    var value = Quad(bitcast<{{ "vec4i" if coded.signed else "vec4u" }}>(at_top) >> vec4u({{ 32 - coded.bits }}));
#for sign in coded.signs
    value {{ sign }}= held.step{{ loop.index0 }};
#endfor
    return value;
}
