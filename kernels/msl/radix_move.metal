// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 253fb025812495e4a53a37827d31c9810f19677eda0d1caa9528b791bf9ba5bd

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
    return (0u + (bucket * 3u)) + (tile * 1u);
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
    return 1100u;
}

static inline __attribute__((always_inline))
bool is_present(uint column, uint element)
{
    bool _114 = false;
    if (column < row_length())
    {
        _114 = element != 7u;
    }
    else
    {
        _114 = false;
    }
    return _114;
}

static inline __attribute__((always_inline))
uint rank(uint counter, uint lane, bool present, threadgroup uint (&words)[1024])
{
    uint _604 = uint(present) << lane;
    uint _607 = atomic_fetch_or_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], _604, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _615 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], memory_order_relaxed);
    uint _618 = atomic_load_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _621 = atomic_fetch_and_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], ~_604, memory_order_relaxed);
    if ((_615 >> lane) == 1u)
    {
        atomic_store_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], _618 + popcount(_615), memory_order_relaxed);
    }
    return _618 + popcount(_615 & ((1u << lane) - 1u));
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
        uint _207 = lower_at(run * 16u);
        uint2 _211 = lower_level0[min((_207 + 0u), 271u)];
        uint2 _215 = lower_level0[min((_207 + 1u), 271u)];
        uint2 _219 = lower_level0[min((_207 + 2u), 271u)];
        uint2 _223 = lower_level0[min((_207 + 3u), 271u)];
        uint2 _227 = lower_level0[min((_207 + 4u), 271u)];
        uint2 _231 = lower_level0[min((_207 + 5u), 271u)];
        uint2 _235 = lower_level0[min((_207 + 6u), 271u)];
        uint2 _239 = lower_level0[min((_207 + 7u), 271u)];
        uint2 _243 = lower_level0[min((_207 + 8u), 271u)];
        uint2 _247 = lower_level0[min((_207 + 9u), 271u)];
        uint2 _251 = lower_level0[min((_207 + 10u), 271u)];
        uint2 _255 = lower_level0[min((_207 + 11u), 271u)];
        uint2 _259 = lower_level0[min((_207 + 12u), 271u)];
        uint2 _263 = lower_level0[min((_207 + 13u), 271u)];
        uint2 _267 = lower_level0[min((_207 + 14u), 271u)];
        uint2 _271 = lower_level0[min((_207 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_207 + 0u), 271u)] = total;
        total += _211;
        lower_level0[min((_207 + 1u), 271u)] = total;
        total += _215;
        lower_level0[min((_207 + 2u), 271u)] = total;
        total += _219;
        lower_level0[min((_207 + 3u), 271u)] = total;
        total += _223;
        lower_level0[min((_207 + 4u), 271u)] = total;
        total += _227;
        lower_level0[min((_207 + 5u), 271u)] = total;
        total += _231;
        lower_level0[min((_207 + 6u), 271u)] = total;
        total += _235;
        lower_level0[min((_207 + 7u), 271u)] = total;
        total += _239;
        lower_level0[min((_207 + 8u), 271u)] = total;
        total += _243;
        lower_level0[min((_207 + 9u), 271u)] = total;
        total += _247;
        lower_level0[min((_207 + 10u), 271u)] = total;
        total += _251;
        lower_level0[min((_207 + 11u), 271u)] = total;
        total += _255;
        lower_level0[min((_207 + 12u), 271u)] = total;
        total += _259;
        lower_level0[min((_207 + 13u), 271u)] = total;
        total += _263;
        lower_level0[min((_207 + 14u), 271u)] = total;
        total += _267;
        lower_level0[min((_207 + 15u), 271u)] = total;
        total += _271;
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
        uint _398 = lower_at(run_1 * 16u);
        uint2 _402 = lower_level1[min((_398 + 0u), 16u)];
        uint2 _406 = lower_level1[min((_398 + 1u), 16u)];
        uint2 _410 = lower_level1[min((_398 + 2u), 16u)];
        uint2 _414 = lower_level1[min((_398 + 3u), 16u)];
        uint2 _418 = lower_level1[min((_398 + 4u), 16u)];
        uint2 _422 = lower_level1[min((_398 + 5u), 16u)];
        uint2 _426 = lower_level1[min((_398 + 6u), 16u)];
        uint2 _430 = lower_level1[min((_398 + 7u), 16u)];
        uint2 _434 = lower_level1[min((_398 + 8u), 16u)];
        uint2 _438 = lower_level1[min((_398 + 9u), 16u)];
        uint2 _442 = lower_level1[min((_398 + 10u), 16u)];
        uint2 _446 = lower_level1[min((_398 + 11u), 16u)];
        uint2 _450 = lower_level1[min((_398 + 12u), 16u)];
        uint2 _454 = lower_level1[min((_398 + 13u), 16u)];
        uint2 _458 = lower_level1[min((_398 + 14u), 16u)];
        uint2 _462 = lower_level1[min((_398 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_398 + 0u), 16u)] = total_1;
        total_1 += _402;
        lower_level1[min((_398 + 1u), 16u)] = total_1;
        total_1 += _406;
        lower_level1[min((_398 + 2u), 16u)] = total_1;
        total_1 += _410;
        lower_level1[min((_398 + 3u), 16u)] = total_1;
        total_1 += _414;
        lower_level1[min((_398 + 4u), 16u)] = total_1;
        total_1 += _418;
        lower_level1[min((_398 + 5u), 16u)] = total_1;
        total_1 += _422;
        lower_level1[min((_398 + 6u), 16u)] = total_1;
        total_1 += _426;
        lower_level1[min((_398 + 7u), 16u)] = total_1;
        total_1 += _430;
        lower_level1[min((_398 + 8u), 16u)] = total_1;
        total_1 += _434;
        lower_level1[min((_398 + 9u), 16u)] = total_1;
        total_1 += _438;
        lower_level1[min((_398 + 10u), 16u)] = total_1;
        total_1 += _442;
        lower_level1[min((_398 + 11u), 16u)] = total_1;
        total_1 += _446;
        lower_level1[min((_398 + 12u), 16u)] = total_1;
        total_1 += _450;
        lower_level1[min((_398 + 13u), 16u)] = total_1;
        total_1 += _454;
        lower_level1[min((_398 + 14u), 16u)] = total_1;
        total_1 += _458;
        lower_level1[min((_398 + 15u), 16u)] = total_1;
        total_1 += _462;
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
    bool _737 = false;
    if (row < 1u)
    {
        _737 = column < 1100u;
    }
    else
    {
        _737 = false;
    }
    if (_737)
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
    bool _786 = false;
    if (row < 1u)
    {
        _786 = column < 1100u;
    }
    else
    {
        _786 = false;
    }
    if (_786)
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
        uint _874 = (tile * 512u) + slot;
        if (_874 >= _length)
        {
            place(0u, _874, 0u, 0.0, buffer2, buffer3);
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
    uint _960 = naga_div(group, 3u);
    uint _961 = naga_mod(group, 3u);
    uint _962 = naga_mod(thread0, 32u);
    uint _963 = naga_div(thread0, 32u);
    uint _964 = _963 * 256u;
    uint _971 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (0u * 32u)) + _962;
    uint _973 = key(_960, min(_971, 1099u), buffer4);
    uint _980 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (1u * 32u)) + _962;
    uint _982 = key(_960, min(_980, 1099u), buffer4);
    uint _989 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (2u * 32u)) + _962;
    uint _991 = key(_960, min(_989, 1099u), buffer4);
    uint _998 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (3u * 32u)) + _962;
    uint _1000 = key(_960, min(_998, 1099u), buffer4);
    uint _1007 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (4u * 32u)) + _962;
    uint _1009 = key(_960, min(_1007, 1099u), buffer4);
    uint _1016 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (5u * 32u)) + _962;
    uint _1018 = key(_960, min(_1016, 1099u), buffer4);
    uint _1025 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (6u * 32u)) + _962;
    uint _1027 = key(_960, min(_1025, 1099u), buffer4);
    uint _1034 = (((_961 * 512u) + ((thread0 - _962) * 8u)) + (7u * 32u)) + _962;
    uint _1036 = key(_960, min(_1034, 1099u), buffer4);
    uint _1037 = thread0 + 0u;
    uint _1039 = counted(_960, min(_1037, 255u), _961, buffer0);
    uint _1041 = counted(_960, min(_1037, 255u), 2u, buffer0);
    uint _1042 = thread0 + 64u;
    uint _1044 = counted(_960, min(_1042, 255u), _961, buffer0);
    uint _1046 = counted(_960, min(_1042, 255u), 2u, buffer0);
    uint _1047 = thread0 + 128u;
    uint _1049 = counted(_960, min(_1047, 255u), _961, buffer0);
    uint _1051 = counted(_960, min(_1047, 255u), 2u, buffer0);
    uint _1052 = thread0 + 192u;
    uint _1054 = counted(_960, min(_1052, 255u), _961, buffer0);
    uint _1056 = counted(_960, min(_1052, 255u), 2u, buffer0);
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
        uint _1107 = digit(_973, buffer6);
        uint _1110 = rank(_964 + _1107, _962, is_present(_971, _973), words);
        rank0 = _1110;
        uint _1111 = digit(_982, buffer6);
        uint _1114 = rank(_964 + _1111, _962, is_present(_980, _982), words);
        rank1 = _1114;
        uint _1115 = digit(_991, buffer6);
        uint _1118 = rank(_964 + _1115, _962, is_present(_989, _991), words);
        rank2 = _1118;
        uint _1119 = digit(_1000, buffer6);
        uint _1122 = rank(_964 + _1119, _962, is_present(_998, _1000), words);
        rank3 = _1122;
        uint _1123 = digit(_1009, buffer6);
        uint _1126 = rank(_964 + _1123, _962, is_present(_1007, _1009), words);
        rank4 = _1126;
        uint _1127 = digit(_1018, buffer6);
        uint _1130 = rank(_964 + _1127, _962, is_present(_1016, _1018), words);
        rank5 = _1130;
        uint _1131 = digit(_1027, buffer6);
        uint _1134 = rank(_964 + _1131, _962, is_present(_1025, _1027), words);
        rank6 = _1134;
        uint _1135 = digit(_1036, buffer6);
        uint _1138 = rank(_964 + _1135, _962, is_present(_1034, _1036), words);
        rank7 = _1138;
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1037 < 256u)
    {
        uint _1148 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1037), 1023u)], memory_order_relaxed);
        here0 += _1148;
        uint _1154 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1037), 1023u)], memory_order_relaxed);
        here0 += _1154;
        lower_put(_1037, uint2(here0, _1041), lower_level0);
    }
    if (_1042 < 256u)
    {
        uint _1166 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1042), 1023u)], memory_order_relaxed);
        here1 += _1166;
        uint _1172 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1042), 1023u)], memory_order_relaxed);
        here1 += _1172;
        lower_put(_1042, uint2(here1, _1046), lower_level0);
    }
    if (_1047 < 256u)
    {
        uint _1184 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1047), 1023u)], memory_order_relaxed);
        here2 += _1184;
        uint _1190 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1047), 1023u)], memory_order_relaxed);
        here2 += _1190;
        lower_put(_1047, uint2(here2, _1051), lower_level0);
    }
    if (_1052 < 256u)
    {
        uint _1202 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1052), 1023u)], memory_order_relaxed);
        here3 += _1202;
        uint _1208 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1052), 1023u)], memory_order_relaxed);
        here3 += _1208;
        lower_put(_1052, uint2(here3, _1056), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1037 < 256u)
    {
        uint2 _1217 = lower_before(_1037, lower_level0, lower_level1);
        shifts[min(_1037, 255u)] = ((_1217.y + _1039) - here0) - _1217.x;
        uint _1229 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1037), 1023u)], memory_order_relaxed);
        uint _1233 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1037), 1023u)], memory_order_relaxed);
        slot_3 = _1217.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1037), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1229;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1037), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1233;
    }
    if (_1042 < 256u)
    {
        uint2 _1250 = lower_before(_1042, lower_level0, lower_level1);
        shifts[min(_1042, 255u)] = ((_1250.y + _1044) - here1) - _1250.x;
        uint _1262 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1042), 1023u)], memory_order_relaxed);
        uint _1266 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1042), 1023u)], memory_order_relaxed);
        slot = _1250.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1042), 1023u)], slot, memory_order_relaxed);
        slot += _1262;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1042), 1023u)], slot, memory_order_relaxed);
        slot += _1266;
    }
    if (_1047 < 256u)
    {
        uint2 _1283 = lower_before(_1047, lower_level0, lower_level1);
        shifts[min(_1047, 255u)] = ((_1283.y + _1049) - here2) - _1283.x;
        uint _1295 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1047), 1023u)], memory_order_relaxed);
        uint _1299 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1047), 1023u)], memory_order_relaxed);
        slot_1 = _1283.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1047), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1295;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1047), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1299;
    }
    if (_1052 < 256u)
    {
        uint2 _1316 = lower_before(_1052, lower_level0, lower_level1);
        shifts[min(_1052, 255u)] = ((_1316.y + _1054) - here3) - _1316.x;
        uint _1328 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1052), 1023u)], memory_order_relaxed);
        uint _1332 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1052), 1023u)], memory_order_relaxed);
        slot_2 = _1316.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1052), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1328;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1052), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1332;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1350 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_973, buffer6)), 1023u)], memory_order_relaxed);
    uint _1351 = rank0;
    bool _1353 = is_present(_971, _973);
    uint _1354 = _1353 ? (_1350 + _1351) : 512u;
    float _1356 = payload(_960, min(_971, 1099u), buffer5);
    uint _1361 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_982, buffer6)), 1023u)], memory_order_relaxed);
    uint _1362 = rank1;
    bool _1364 = is_present(_980, _982);
    uint _1365 = _1364 ? (_1361 + _1362) : 512u;
    float _1367 = payload(_960, min(_980, 1099u), buffer5);
    uint _1372 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_991, buffer6)), 1023u)], memory_order_relaxed);
    uint _1373 = rank2;
    bool _1375 = is_present(_989, _991);
    uint _1376 = _1375 ? (_1372 + _1373) : 512u;
    float _1378 = payload(_960, min(_989, 1099u), buffer5);
    uint _1383 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_1000, buffer6)), 1023u)], memory_order_relaxed);
    uint _1384 = rank3;
    bool _1386 = is_present(_998, _1000);
    uint _1387 = _1386 ? (_1383 + _1384) : 512u;
    float _1389 = payload(_960, min(_998, 1099u), buffer5);
    uint _1394 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_1009, buffer6)), 1023u)], memory_order_relaxed);
    uint _1395 = rank4;
    bool _1397 = is_present(_1007, _1009);
    uint _1398 = _1397 ? (_1394 + _1395) : 512u;
    float _1400 = payload(_960, min(_1007, 1099u), buffer5);
    uint _1405 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_1018, buffer6)), 1023u)], memory_order_relaxed);
    uint _1406 = rank5;
    bool _1408 = is_present(_1016, _1018);
    uint _1409 = _1408 ? (_1405 + _1406) : 512u;
    float _1411 = payload(_960, min(_1016, 1099u), buffer5);
    uint _1416 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_1027, buffer6)), 1023u)], memory_order_relaxed);
    uint _1417 = rank6;
    bool _1419 = is_present(_1025, _1027);
    uint _1420 = _1419 ? (_1416 + _1417) : 512u;
    float _1422 = payload(_960, min(_1025, 1099u), buffer5);
    uint _1427 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_964 + digit(_1036, buffer6)), 1023u)], memory_order_relaxed);
    uint _1428 = rank7;
    bool _1430 = is_present(_1034, _1036);
    uint _1431 = _1430 ? (_1427 + _1428) : 512u;
    float _1433 = payload(_960, min(_1034, 1099u), buffer5);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1354, 1023u)], _973, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1365, 1023u)], _982, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1376, 1023u)], _991, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1387, 1023u)], _1000, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1398, 1023u)], _1009, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1409, 1023u)], _1018, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1420, 1023u)], _1027, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1431, 1023u)], _1036, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1453 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_key0 = _1453;
    uint _1457 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_key1 = _1457;
    uint _1461 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_key2 = _1461;
    uint _1465 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_key3 = _1465;
    uint _1469 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_key4 = _1469;
    uint _1473 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_key5 = _1473;
    uint _1477 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_key6 = _1477;
    uint _1481 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_key7 = _1481;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1354, 1023u)], as_type<uint>(_1356), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1365, 1023u)], as_type<uint>(_1367), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1376, 1023u)], as_type<uint>(_1378), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1387, 1023u)], as_type<uint>(_1389), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1398, 1023u)], as_type<uint>(_1400), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1409, 1023u)], as_type<uint>(_1411), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1420, 1023u)], as_type<uint>(_1422), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1431, 1023u)], as_type<uint>(_1433), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1509 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_payload0 = as_type<float>(_1509);
    uint _1514 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_payload1 = as_type<float>(_1514);
    uint _1519 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_payload2 = as_type<float>(_1519);
    uint _1524 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_payload3 = as_type<float>(_1524);
    uint _1529 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_payload4 = as_type<float>(_1529);
    uint _1534 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_payload5 = as_type<float>(_1534);
    uint _1539 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_payload6 = as_type<float>(_1539);
    uint _1544 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_payload7 = as_type<float>(_1544);
    uint2 _1546 = lower_total(0u, lower_level2);
    uint _1549 = thread0 + 0u;
    uint _1551 = digit(sorted_key0, buffer6);
    place(_960, (_1549 < _1546.x) ? (shifts[min(_1551, 255u)] + _1549) : 4294967295u, sorted_key0, sorted_payload0, buffer2, buffer3);
    uint _1564 = thread0 + 64u;
    uint _1566 = digit(sorted_key1, buffer6);
    place(_960, (_1564 < _1546.x) ? (shifts[min(_1566, 255u)] + _1564) : 4294967295u, sorted_key1, sorted_payload1, buffer2, buffer3);
    uint _1579 = thread0 + 128u;
    uint _1581 = digit(sorted_key2, buffer6);
    place(_960, (_1579 < _1546.x) ? (shifts[min(_1581, 255u)] + _1579) : 4294967295u, sorted_key2, sorted_payload2, buffer2, buffer3);
    uint _1594 = thread0 + 192u;
    uint _1596 = digit(sorted_key3, buffer6);
    place(_960, (_1594 < _1546.x) ? (shifts[min(_1596, 255u)] + _1594) : 4294967295u, sorted_key3, sorted_payload3, buffer2, buffer3);
    uint _1609 = thread0 + 256u;
    uint _1611 = digit(sorted_key4, buffer6);
    place(_960, (_1609 < _1546.x) ? (shifts[min(_1611, 255u)] + _1609) : 4294967295u, sorted_key4, sorted_payload4, buffer2, buffer3);
    uint _1624 = thread0 + 320u;
    uint _1626 = digit(sorted_key5, buffer6);
    place(_960, (_1624 < _1546.x) ? (shifts[min(_1626, 255u)] + _1624) : 4294967295u, sorted_key5, sorted_payload5, buffer2, buffer3);
    uint _1639 = thread0 + 384u;
    uint _1641 = digit(sorted_key6, buffer6);
    place(_960, (_1639 < _1546.x) ? (shifts[min(_1641, 255u)] + _1639) : 4294967295u, sorted_key6, sorted_payload6, buffer2, buffer3);
    uint _1654 = thread0 + 448u;
    uint _1656 = digit(sorted_key7, buffer6);
    place(_960, (_1654 < _1546.x) ? (shifts[min(_1656, 255u)] + _1654) : 4294967295u, sorted_key7, sorted_payload7, buffer2, buffer3);
    if ((group + thread0) == 0u)
    {
        store_kept(0u, int(_1546.y), buffer1);
    }
    clear_tail(_961, thread0, _1546.y, buffer2, buffer3);
}

kernel void main0(const device _48& buffer0 [[buffer(0)]], device _60& buffer1 [[buffer(1)]], device _54& buffer2 [[buffer(2)]], device _57& buffer3 [[buffer(3)]], const device _45& buffer4 [[buffer(4)]], const device _51& buffer5 [[buffer(5)]], const device _32& buffer6 [[buffer(6)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint words[1024];
    threadgroup uint shifts[256];
    threadgroup uint2 lower_level0[272];
    threadgroup uint2 lower_level1[17];
    threadgroup uint2 lower_level2[1];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer6, words, shifts, lower_level0, lower_level1, lower_level2, buffer4, buffer0, buffer5, buffer2, buffer3, buffer1);
}
