// Elementwise chains and strided copies: out[i] = finish(i), with `quads` times four to a thread.
//
// Several may share the dispatch. Each then has the workgroups from its `start` on.

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
#for start, space, quads in parts | reverse
    #set part = loop.revindex0
    {{ "" if loop.first else "else " }}{% if part %}if (group >= {{ start }}) {% endif %}{
        let first = (group - {{ start }}) * {{ 4 * quads * threads }} + thread * {{ 4 if space.spacing == 1 else 1 }};
    #for quad in range(quads)
        let result{{ quad }} = finish{{ part }}(first + {{ 4 * quad * threads }});
    #endfor
    #for quad in range(quads)
        store{{ part }}(first + {{ 4 * quad * threads }}, result{{ quad }});
    #endfor
    }
#endfor
}
