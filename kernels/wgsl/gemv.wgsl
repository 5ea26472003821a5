#extends "parts/matmul.wgsl"

#block header
// GEMV: the same product as gemm.wgsl, for so few rows that no load is worth sharing.
//
// Each thread streams its own columns of the right operand straight into its sums.
#endblock

#block products
#for i in rows
    let row_for{{ i }} = left_row(batch, min(first_row + y + {{ row_offsets[i] }}, last_row));
#endfor
    for (var start = k_start; start < k_end; start += {{ tile.depth }}) {
#for step in range(slice_depth // 4)
        {
            let k = start + 4 * (slice + {{ step * tile.slices }});
    #for lane in range(4)
        #for j in quads
            let b{{ lane }}_{{ j }} = right_unpack(load_right(batch, k + {{ lane }}, first_column + 4 * (x + {{ j * tile.threads_across }})));
        #endfor
    #endfor
    #for i in rows
            let a{{ i }} = left_values(load_left(row_for{{ i }}, k), k);
    #endfor
{{ multiply() }}
        }
#endfor
    }
#endblock
