// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: d584e1c0efb1b2260cb5c04cffe3b79fddf2bc045c8d338d9781f96303fe9e03

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wunused-variable"

#include <metal_stdlib>
#include <simd/simd.h>
#include <metal_atomic>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _32
{
    uint _m0[1];
};

struct _45
{
    uint _m0[1];
};

struct _48
{
    uint _m0[1];
};

struct _51
{
    float _m0[1];
};

struct _54
{
    float _m0[1];
};

struct _57
{
    uint _m0[1];
};

struct _60
{
    int _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint key_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint key_fetch(uint row, uint column, const device _45& buffer4)
{
    return buffer4._m0[key_address(row, column)];
}

static inline __attribute__((always_inline))
uint key(uint row, uint column, const device _45& buffer4)
{
    return key_fetch(row, column, buffer4);
}

static inline __attribute__((always_inline))
uint counted_address(uint row, uint bucket, uint tile)
{
    return (0u + (bucket * 5u)) + (tile * 1u);
}

static inline __attribute__((always_inline))
uint counted_fetch(uint row, uint bucket, uint tile, const device _48& buffer0)
{
    return buffer0._m0[counted_address(row, bucket, tile)];
}

static inline __attribute__((always_inline))
uint counted(uint row, uint bucket, uint tile, const device _48& buffer0)
{
    return counted_fetch(row, bucket, tile, buffer0);
}

static inline __attribute__((always_inline))
uint shift_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
uint shift_fetch(uint index, const device _32& buffer6)
{
    return buffer6._m0[shift_address(index)];
}

static inline __attribute__((always_inline))
uint shift(uint index, const device _32& buffer6)
{
    return shift_fetch(index, buffer6);
}

static inline __attribute__((always_inline))
uint digit(uint element, const device _32& buffer6)
{
    return naga_mod(element >> shift(0u, buffer6), 256u);
}

static inline __attribute__((always_inline))
uint row_length()
{
    return 2100u;
}

static inline __attribute__((always_inline))
bool is_present(uint column, uint element)
{
    bool _119 = false;
    if (column < row_length())
    {
        _119 = element != 7u;
    }
    else
    {
        _119 = false;
    }
    return _119;
}

static inline __attribute__((always_inline))
uint rank(uint counter, uint lane, bool present, threadgroup uint (&words)[1024])
{
    uint _609 = uint(present) << lane;
    uint _612 = atomic_fetch_or_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], _609, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _620 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], memory_order_relaxed);
    uint _623 = atomic_load_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _626 = atomic_fetch_and_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], ~_609, memory_order_relaxed);
    if ((_620 >> lane) == 1u)
    {
        atomic_store_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], _623 + popcount(_620), memory_order_relaxed);
    }
    return _623 + popcount(_620 & ((1u << lane) - 1u));
}

static inline __attribute__((always_inline))
uint lower_at(uint slot)
{
    return slot + naga_div(slot, 16u);
}

static inline __attribute__((always_inline))
void lower_put(uint slot, uint2 value, threadgroup uint2 (&lower_level0)[272])
{
    lower_level0[min(lower_at(slot), 271u)] = value;
}

static inline __attribute__((always_inline))
void lower_scan(uint thread0, threadgroup uint2 (&lower_level0)[272], threadgroup uint2 (&lower_level1)[17], threadgroup uint2 (&lower_level2)[1])
{
    uint2 total = uint2(0u);
    uint2 total_1 = uint2(0u);
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint run = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(run < 16u))
        {
            break;
        }
        uint _212 = lower_at(run * 16u);
        uint2 _216 = lower_level0[min((_212 + 0u), 271u)];
        uint2 _220 = lower_level0[min((_212 + 1u), 271u)];
        uint2 _224 = lower_level0[min((_212 + 2u), 271u)];
        uint2 _228 = lower_level0[min((_212 + 3u), 271u)];
        uint2 _232 = lower_level0[min((_212 + 4u), 271u)];
        uint2 _236 = lower_level0[min((_212 + 5u), 271u)];
        uint2 _240 = lower_level0[min((_212 + 6u), 271u)];
        uint2 _244 = lower_level0[min((_212 + 7u), 271u)];
        uint2 _248 = lower_level0[min((_212 + 8u), 271u)];
        uint2 _252 = lower_level0[min((_212 + 9u), 271u)];
        uint2 _256 = lower_level0[min((_212 + 10u), 271u)];
        uint2 _260 = lower_level0[min((_212 + 11u), 271u)];
        uint2 _264 = lower_level0[min((_212 + 12u), 271u)];
        uint2 _268 = lower_level0[min((_212 + 13u), 271u)];
        uint2 _272 = lower_level0[min((_212 + 14u), 271u)];
        uint2 _276 = lower_level0[min((_212 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_212 + 0u), 271u)] = total;
        total += _216;
        lower_level0[min((_212 + 1u), 271u)] = total;
        total += _220;
        lower_level0[min((_212 + 2u), 271u)] = total;
        total += _224;
        lower_level0[min((_212 + 3u), 271u)] = total;
        total += _228;
        lower_level0[min((_212 + 4u), 271u)] = total;
        total += _232;
        lower_level0[min((_212 + 5u), 271u)] = total;
        total += _236;
        lower_level0[min((_212 + 6u), 271u)] = total;
        total += _240;
        lower_level0[min((_212 + 7u), 271u)] = total;
        total += _244;
        lower_level0[min((_212 + 8u), 271u)] = total;
        total += _248;
        lower_level0[min((_212 + 9u), 271u)] = total;
        total += _252;
        lower_level0[min((_212 + 10u), 271u)] = total;
        total += _256;
        lower_level0[min((_212 + 11u), 271u)] = total;
        total += _260;
        lower_level0[min((_212 + 12u), 271u)] = total;
        total += _264;
        lower_level0[min((_212 + 13u), 271u)] = total;
        total += _268;
        lower_level0[min((_212 + 14u), 271u)] = total;
        total += _272;
        lower_level0[min((_212 + 15u), 271u)] = total;
        total += _276;
        lower_level1[min(lower_at(run), 16u)] = total;
        run += 64u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint run_1 = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(run_1 < 1u))
        {
            break;
        }
        uint _403 = lower_at(run_1 * 16u);
        uint2 _407 = lower_level1[min((_403 + 0u), 16u)];
        uint2 _411 = lower_level1[min((_403 + 1u), 16u)];
        uint2 _415 = lower_level1[min((_403 + 2u), 16u)];
        uint2 _419 = lower_level1[min((_403 + 3u), 16u)];
        uint2 _423 = lower_level1[min((_403 + 4u), 16u)];
        uint2 _427 = lower_level1[min((_403 + 5u), 16u)];
        uint2 _431 = lower_level1[min((_403 + 6u), 16u)];
        uint2 _435 = lower_level1[min((_403 + 7u), 16u)];
        uint2 _439 = lower_level1[min((_403 + 8u), 16u)];
        uint2 _443 = lower_level1[min((_403 + 9u), 16u)];
        uint2 _447 = lower_level1[min((_403 + 10u), 16u)];
        uint2 _451 = lower_level1[min((_403 + 11u), 16u)];
        uint2 _455 = lower_level1[min((_403 + 12u), 16u)];
        uint2 _459 = lower_level1[min((_403 + 13u), 16u)];
        uint2 _463 = lower_level1[min((_403 + 14u), 16u)];
        uint2 _467 = lower_level1[min((_403 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_403 + 0u), 16u)] = total_1;
        total_1 += _407;
        lower_level1[min((_403 + 1u), 16u)] = total_1;
        total_1 += _411;
        lower_level1[min((_403 + 2u), 16u)] = total_1;
        total_1 += _415;
        lower_level1[min((_403 + 3u), 16u)] = total_1;
        total_1 += _419;
        lower_level1[min((_403 + 4u), 16u)] = total_1;
        total_1 += _423;
        lower_level1[min((_403 + 5u), 16u)] = total_1;
        total_1 += _427;
        lower_level1[min((_403 + 6u), 16u)] = total_1;
        total_1 += _431;
        lower_level1[min((_403 + 7u), 16u)] = total_1;
        total_1 += _435;
        lower_level1[min((_403 + 8u), 16u)] = total_1;
        total_1 += _439;
        lower_level1[min((_403 + 9u), 16u)] = total_1;
        total_1 += _443;
        lower_level1[min((_403 + 10u), 16u)] = total_1;
        total_1 += _447;
        lower_level1[min((_403 + 11u), 16u)] = total_1;
        total_1 += _451;
        lower_level1[min((_403 + 12u), 16u)] = total_1;
        total_1 += _455;
        lower_level1[min((_403 + 13u), 16u)] = total_1;
        total_1 += _459;
        lower_level1[min((_403 + 14u), 16u)] = total_1;
        total_1 += _463;
        lower_level1[min((_403 + 15u), 16u)] = total_1;
        total_1 += _467;
        lower_level2[min(lower_at(run_1), 0u)] = total_1;
        run_1 += 64u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
}

static inline __attribute__((always_inline))
uint2 lower_before(uint slot, threadgroup uint2 (&lower_level0)[272], threadgroup uint2 (&lower_level1)[17])
{
    uint2 total = uint2(0u);
    total += lower_level1[min(lower_at(naga_div(slot, 16u)), 16u)];
    total += lower_level0[min(lower_at(naga_div(slot, 1u)), 271u)];
    return total;
}

static inline __attribute__((always_inline))
uint payload_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float payload_fetch(uint row, uint column, const device _51& buffer5)
{
    return buffer5._m0[payload_address(row, column)];
}

static inline __attribute__((always_inline))
float payload(uint row, uint column, const device _51& buffer5)
{
    return payload_fetch(row, column, buffer5);
}

static inline __attribute__((always_inline))
uint2 lower_total(uint sequence, threadgroup uint2 (&lower_level2)[1])
{
    return lower_level2[min(lower_at(sequence), 0u)];
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float finish(uint any_row, uint any_column, float carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _54& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float value, device _54& buffer2)
{
    bool _750 = false;
    if (row < 1u)
    {
        _750 = column < 2100u;
    }
    else
    {
        _750 = false;
    }
    if (_750)
    {
        store_at(store_address(row, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
uint store_key_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_key_at(uint at, uint value, device _57& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store_key(uint row, uint column, uint value, device _57& buffer3)
{
    bool _801 = false;
    if (row < 1u)
    {
        _801 = column < 2100u;
    }
    else
    {
        _801 = false;
    }
    if (_801)
    {
        store_key_at(store_key_address(row, column), value, buffer3);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void place(uint row, uint column, uint element, float carried, device _54& buffer2, device _57& buffer3)
{
    store(row, column, finish(row, column, carried), buffer2);
    store_key(row, column, element, buffer3);
}

static inline __attribute__((always_inline))
uint store_kept_address(uint index)
{
    return 0u;
}

static inline __attribute__((always_inline))
void store_kept_at(uint at, int value, device _60& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store_kept(uint index, int value, device _60& buffer1)
{
    if (index < 1u)
    {
        store_kept_at(store_kept_address(index), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void clear_tail(uint tile, uint thread0, uint _length, device _54& buffer2, device _57& buffer3)
{
    uint2 loop_bound = uint2(4294967295u);
    uint slot = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(slot < 512u))
        {
            break;
        }
        uint _890 = (tile * 512u) + slot;
        if (_890 >= _length)
        {
            place(0u, _890, 0u, 0.0, buffer2, buffer3);
        }
        slot += 64u;
        continue;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _32& buffer6, threadgroup uint (&words)[1024], threadgroup uint (&shifts)[256], threadgroup uint2 (&lower_level0)[272], threadgroup uint2 (&lower_level1)[17], threadgroup uint2 (&lower_level2)[1], const device _45& buffer4, const device _48& buffer0, const device _51& buffer5, device _54& buffer2, device _57& buffer3, device _60& buffer1)
{
    float sorted_payload7 = 0.0;
    float sorted_payload4 = 0.0;
    float sorted_payload1 = 0.0;
    uint sorted_key6 = 0u;
    uint sorted_key3 = 0u;
    uint sorted_key0 = 0u;
    uint slot = 0u;
    uint here2 = 0u;
    uint turn = 0u;
    uint rank6 = 0u;
    uint rank3 = 0u;
    uint rank0 = 0u;
    float sorted_payload5 = 0.0;
    float sorted_payload2 = 0.0;
    uint sorted_key7 = 0u;
    uint sorted_key4 = 0u;
    uint sorted_key1 = 0u;
    uint slot_1 = 0u;
    uint here3 = 0u;
    uint here0 = 0u;
    uint rank7 = 0u;
    uint rank4 = 0u;
    uint rank1 = 0u;
    float sorted_payload6 = 0.0;
    float sorted_payload3 = 0.0;
    float sorted_payload0 = 0.0;
    uint sorted_key5 = 0u;
    uint sorted_key2 = 0u;
    uint slot_2 = 0u;
    uint slot_3 = 0u;
    uint here1 = 0u;
    uint rank5 = 0u;
    uint rank2 = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _976 = naga_div(group, 5u);
    uint _977 = naga_mod(group, 5u);
    uint _978 = naga_mod(thread0, 32u);
    uint _979 = naga_div(thread0, 32u);
    uint _980 = _979 * 256u;
    uint _987 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (0u * 32u)) + _978;
    uint _989 = key(_976, min(_987, 2099u), buffer4);
    uint _996 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (1u * 32u)) + _978;
    uint _998 = key(_976, min(_996, 2099u), buffer4);
    uint _1005 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (2u * 32u)) + _978;
    uint _1007 = key(_976, min(_1005, 2099u), buffer4);
    uint _1014 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (3u * 32u)) + _978;
    uint _1016 = key(_976, min(_1014, 2099u), buffer4);
    uint _1023 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (4u * 32u)) + _978;
    uint _1025 = key(_976, min(_1023, 2099u), buffer4);
    uint _1032 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (5u * 32u)) + _978;
    uint _1034 = key(_976, min(_1032, 2099u), buffer4);
    uint _1041 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (6u * 32u)) + _978;
    uint _1043 = key(_976, min(_1041, 2099u), buffer4);
    uint _1050 = (((_977 * 512u) + ((thread0 - _978) * 8u)) + (7u * 32u)) + _978;
    uint _1052 = key(_976, min(_1050, 2099u), buffer4);
    uint _1053 = thread0 + 0u;
    uint _1055 = counted(_976, min(_1053, 255u), _977, buffer0);
    uint _1057 = counted(_976, min(_1053, 255u), 4u, buffer0);
    uint _1058 = thread0 + 64u;
    uint _1060 = counted(_976, min(_1058, 255u), _977, buffer0);
    uint _1062 = counted(_976, min(_1058, 255u), 4u, buffer0);
    uint _1063 = thread0 + 128u;
    uint _1065 = counted(_976, min(_1063, 255u), _977, buffer0);
    uint _1067 = counted(_976, min(_1063, 255u), 4u, buffer0);
    uint _1068 = thread0 + 192u;
    uint _1070 = counted(_976, min(_1068, 255u), _977, buffer0);
    uint _1072 = counted(_976, min(_1068, 255u), 4u, buffer0);
    uint at = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(at < 1024u))
        {
            break;
        }
        atomic_store_explicit((threadgroup atomic_uint*)&words[min(at, 1023u)], 0u, memory_order_relaxed);
        at += 64u;
        continue;
    }
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(turn < naga_div(32u, 32u)))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        uint _1123 = digit(_989, buffer6);
        uint _1126 = rank(_980 + _1123, _978, is_present(_987, _989), words);
        rank0 = _1126;
        uint _1127 = digit(_998, buffer6);
        uint _1130 = rank(_980 + _1127, _978, is_present(_996, _998), words);
        rank1 = _1130;
        uint _1131 = digit(_1007, buffer6);
        uint _1134 = rank(_980 + _1131, _978, is_present(_1005, _1007), words);
        rank2 = _1134;
        uint _1135 = digit(_1016, buffer6);
        uint _1138 = rank(_980 + _1135, _978, is_present(_1014, _1016), words);
        rank3 = _1138;
        uint _1139 = digit(_1025, buffer6);
        uint _1142 = rank(_980 + _1139, _978, is_present(_1023, _1025), words);
        rank4 = _1142;
        uint _1143 = digit(_1034, buffer6);
        uint _1146 = rank(_980 + _1143, _978, is_present(_1032, _1034), words);
        rank5 = _1146;
        uint _1147 = digit(_1043, buffer6);
        uint _1150 = rank(_980 + _1147, _978, is_present(_1041, _1043), words);
        rank6 = _1150;
        uint _1151 = digit(_1052, buffer6);
        uint _1154 = rank(_980 + _1151, _978, is_present(_1050, _1052), words);
        rank7 = _1154;
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1053 < 256u)
    {
        uint _1164 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1053), 1023u)], memory_order_relaxed);
        here0 += _1164;
        uint _1170 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1053), 1023u)], memory_order_relaxed);
        here0 += _1170;
        lower_put(_1053, uint2(here0, _1057), lower_level0);
    }
    if (_1058 < 256u)
    {
        uint _1182 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1058), 1023u)], memory_order_relaxed);
        here1 += _1182;
        uint _1188 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1058), 1023u)], memory_order_relaxed);
        here1 += _1188;
        lower_put(_1058, uint2(here1, _1062), lower_level0);
    }
    if (_1063 < 256u)
    {
        uint _1200 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1063), 1023u)], memory_order_relaxed);
        here2 += _1200;
        uint _1206 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1063), 1023u)], memory_order_relaxed);
        here2 += _1206;
        lower_put(_1063, uint2(here2, _1067), lower_level0);
    }
    if (_1068 < 256u)
    {
        uint _1218 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1068), 1023u)], memory_order_relaxed);
        here3 += _1218;
        uint _1224 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1068), 1023u)], memory_order_relaxed);
        here3 += _1224;
        lower_put(_1068, uint2(here3, _1072), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1053 < 256u)
    {
        uint2 _1233 = lower_before(_1053, lower_level0, lower_level1);
        shifts[min(_1053, 255u)] = ((_1233.y + _1055) - here0) - _1233.x;
        uint _1245 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1053), 1023u)], memory_order_relaxed);
        uint _1249 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1053), 1023u)], memory_order_relaxed);
        slot_3 = _1233.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1053), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1245;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1053), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1249;
    }
    if (_1058 < 256u)
    {
        uint2 _1266 = lower_before(_1058, lower_level0, lower_level1);
        shifts[min(_1058, 255u)] = ((_1266.y + _1060) - here1) - _1266.x;
        uint _1278 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1058), 1023u)], memory_order_relaxed);
        uint _1282 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1058), 1023u)], memory_order_relaxed);
        slot = _1266.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1058), 1023u)], slot, memory_order_relaxed);
        slot += _1278;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1058), 1023u)], slot, memory_order_relaxed);
        slot += _1282;
    }
    if (_1063 < 256u)
    {
        uint2 _1299 = lower_before(_1063, lower_level0, lower_level1);
        shifts[min(_1063, 255u)] = ((_1299.y + _1065) - here2) - _1299.x;
        uint _1311 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1063), 1023u)], memory_order_relaxed);
        uint _1315 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1063), 1023u)], memory_order_relaxed);
        slot_1 = _1299.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1063), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1311;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1063), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1315;
    }
    if (_1068 < 256u)
    {
        uint2 _1332 = lower_before(_1068, lower_level0, lower_level1);
        shifts[min(_1068, 255u)] = ((_1332.y + _1070) - here3) - _1332.x;
        uint _1344 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1068), 1023u)], memory_order_relaxed);
        uint _1348 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1068), 1023u)], memory_order_relaxed);
        slot_2 = _1332.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1068), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1344;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1068), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1348;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1366 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_989, buffer6)), 1023u)], memory_order_relaxed);
    uint _1367 = rank0;
    bool _1369 = is_present(_987, _989);
    uint _1370 = _1369 ? (_1366 + _1367) : 512u;
    float _1372 = payload(_976, min(_987, 2099u), buffer5);
    uint _1377 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_998, buffer6)), 1023u)], memory_order_relaxed);
    uint _1378 = rank1;
    bool _1380 = is_present(_996, _998);
    uint _1381 = _1380 ? (_1377 + _1378) : 512u;
    float _1383 = payload(_976, min(_996, 2099u), buffer5);
    uint _1388 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1007, buffer6)), 1023u)], memory_order_relaxed);
    uint _1389 = rank2;
    bool _1391 = is_present(_1005, _1007);
    uint _1392 = _1391 ? (_1388 + _1389) : 512u;
    float _1394 = payload(_976, min(_1005, 2099u), buffer5);
    uint _1399 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1016, buffer6)), 1023u)], memory_order_relaxed);
    uint _1400 = rank3;
    bool _1402 = is_present(_1014, _1016);
    uint _1403 = _1402 ? (_1399 + _1400) : 512u;
    float _1405 = payload(_976, min(_1014, 2099u), buffer5);
    uint _1410 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1025, buffer6)), 1023u)], memory_order_relaxed);
    uint _1411 = rank4;
    bool _1413 = is_present(_1023, _1025);
    uint _1414 = _1413 ? (_1410 + _1411) : 512u;
    float _1416 = payload(_976, min(_1023, 2099u), buffer5);
    uint _1421 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1034, buffer6)), 1023u)], memory_order_relaxed);
    uint _1422 = rank5;
    bool _1424 = is_present(_1032, _1034);
    uint _1425 = _1424 ? (_1421 + _1422) : 512u;
    float _1427 = payload(_976, min(_1032, 2099u), buffer5);
    uint _1432 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1043, buffer6)), 1023u)], memory_order_relaxed);
    uint _1433 = rank6;
    bool _1435 = is_present(_1041, _1043);
    uint _1436 = _1435 ? (_1432 + _1433) : 512u;
    float _1438 = payload(_976, min(_1041, 2099u), buffer5);
    uint _1443 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_980 + digit(_1052, buffer6)), 1023u)], memory_order_relaxed);
    uint _1444 = rank7;
    bool _1446 = is_present(_1050, _1052);
    uint _1447 = _1446 ? (_1443 + _1444) : 512u;
    float _1449 = payload(_976, min(_1050, 2099u), buffer5);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1370, 1023u)], _989, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1381, 1023u)], _998, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1392, 1023u)], _1007, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1403, 1023u)], _1016, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1414, 1023u)], _1025, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1425, 1023u)], _1034, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1436, 1023u)], _1043, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1447, 1023u)], _1052, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1469 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_key0 = _1469;
    uint _1473 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_key1 = _1473;
    uint _1477 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_key2 = _1477;
    uint _1481 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_key3 = _1481;
    uint _1485 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_key4 = _1485;
    uint _1489 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_key5 = _1489;
    uint _1493 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_key6 = _1493;
    uint _1497 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_key7 = _1497;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1370, 1023u)], as_type<uint>(_1372), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1381, 1023u)], as_type<uint>(_1383), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1392, 1023u)], as_type<uint>(_1394), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1403, 1023u)], as_type<uint>(_1405), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1414, 1023u)], as_type<uint>(_1416), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1425, 1023u)], as_type<uint>(_1427), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1436, 1023u)], as_type<uint>(_1438), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1447, 1023u)], as_type<uint>(_1449), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1525 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_payload0 = as_type<float>(_1525);
    uint _1530 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_payload1 = as_type<float>(_1530);
    uint _1535 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_payload2 = as_type<float>(_1535);
    uint _1540 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_payload3 = as_type<float>(_1540);
    uint _1545 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_payload4 = as_type<float>(_1545);
    uint _1550 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_payload5 = as_type<float>(_1550);
    uint _1555 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_payload6 = as_type<float>(_1555);
    uint _1560 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_payload7 = as_type<float>(_1560);
    uint2 _1562 = lower_total(0u, lower_level2);
    uint _1565 = thread0 + 0u;
    uint _1567 = digit(sorted_key0, buffer6);
    place(_976, (_1565 < _1562.x) ? (shifts[min(_1567, 255u)] + _1565) : 4294967295u, sorted_key0, sorted_payload0, buffer2, buffer3);
    uint _1580 = thread0 + 64u;
    uint _1582 = digit(sorted_key1, buffer6);
    place(_976, (_1580 < _1562.x) ? (shifts[min(_1582, 255u)] + _1580) : 4294967295u, sorted_key1, sorted_payload1, buffer2, buffer3);
    uint _1595 = thread0 + 128u;
    uint _1597 = digit(sorted_key2, buffer6);
    place(_976, (_1595 < _1562.x) ? (shifts[min(_1597, 255u)] + _1595) : 4294967295u, sorted_key2, sorted_payload2, buffer2, buffer3);
    uint _1610 = thread0 + 192u;
    uint _1612 = digit(sorted_key3, buffer6);
    place(_976, (_1610 < _1562.x) ? (shifts[min(_1612, 255u)] + _1610) : 4294967295u, sorted_key3, sorted_payload3, buffer2, buffer3);
    uint _1625 = thread0 + 256u;
    uint _1627 = digit(sorted_key4, buffer6);
    place(_976, (_1625 < _1562.x) ? (shifts[min(_1627, 255u)] + _1625) : 4294967295u, sorted_key4, sorted_payload4, buffer2, buffer3);
    uint _1640 = thread0 + 320u;
    uint _1642 = digit(sorted_key5, buffer6);
    place(_976, (_1640 < _1562.x) ? (shifts[min(_1642, 255u)] + _1640) : 4294967295u, sorted_key5, sorted_payload5, buffer2, buffer3);
    uint _1655 = thread0 + 384u;
    uint _1657 = digit(sorted_key6, buffer6);
    place(_976, (_1655 < _1562.x) ? (shifts[min(_1657, 255u)] + _1655) : 4294967295u, sorted_key6, sorted_payload6, buffer2, buffer3);
    uint _1670 = thread0 + 448u;
    uint _1672 = digit(sorted_key7, buffer6);
    place(_976, (_1670 < _1562.x) ? (shifts[min(_1672, 255u)] + _1670) : 4294967295u, sorted_key7, sorted_payload7, buffer2, buffer3);
    if ((group + thread0) == 0u)
    {
        store_kept(0u, int(_1562.y), buffer1);
    }
    clear_tail(_977, thread0, _1562.y, buffer2, buffer3);
}

kernel void main0(const device _48& buffer0 [[buffer(0)]], device _60& buffer1 [[buffer(1)]], device _54& buffer2 [[buffer(2)]], device _57& buffer3 [[buffer(3)]], const device _45& buffer4 [[buffer(4)]], const device _51& buffer5 [[buffer(5)]], const device _32& buffer6 [[buffer(6)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint words[1024];
    threadgroup uint shifts[256];
    threadgroup uint2 lower_level0[272];
    threadgroup uint2 lower_level1[17];
    threadgroup uint2 lower_level2[1];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer6, words, shifts, lower_level0, lower_level1, lower_level2, buffer4, buffer0, buffer5, buffer2, buffer3, buffer1);
}
