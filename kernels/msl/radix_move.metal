// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: b114074dfb122dcb0df0ddc4637d777bdeadbf954fb14ef2cdea66d8a74a9ef0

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
    bool _116 = false;
    if (column < row_length())
    {
        _116 = element != 7u;
    }
    else
    {
        _116 = false;
    }
    return _116;
}

static inline __attribute__((always_inline))
uint rank(uint counter, uint lane, bool present, threadgroup uint (&words)[1024])
{
    uint _606 = uint(present) << lane;
    uint _609 = atomic_fetch_or_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], _606, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _617 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], memory_order_relaxed);
    uint _620 = atomic_load_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _623 = atomic_fetch_and_explicit((threadgroup atomic_uint*)&words[min((512u + counter), 1023u)], ~_606, memory_order_relaxed);
    if ((_617 >> lane) == 1u)
    {
        atomic_store_explicit((threadgroup atomic_uint*)&words[min(counter, 1023u)], _620 + popcount(_617), memory_order_relaxed);
    }
    return _620 + popcount(_617 & ((1u << lane) - 1u));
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
        uint _209 = lower_at(run * 16u);
        uint2 _213 = lower_level0[min((_209 + 0u), 271u)];
        uint2 _217 = lower_level0[min((_209 + 1u), 271u)];
        uint2 _221 = lower_level0[min((_209 + 2u), 271u)];
        uint2 _225 = lower_level0[min((_209 + 3u), 271u)];
        uint2 _229 = lower_level0[min((_209 + 4u), 271u)];
        uint2 _233 = lower_level0[min((_209 + 5u), 271u)];
        uint2 _237 = lower_level0[min((_209 + 6u), 271u)];
        uint2 _241 = lower_level0[min((_209 + 7u), 271u)];
        uint2 _245 = lower_level0[min((_209 + 8u), 271u)];
        uint2 _249 = lower_level0[min((_209 + 9u), 271u)];
        uint2 _253 = lower_level0[min((_209 + 10u), 271u)];
        uint2 _257 = lower_level0[min((_209 + 11u), 271u)];
        uint2 _261 = lower_level0[min((_209 + 12u), 271u)];
        uint2 _265 = lower_level0[min((_209 + 13u), 271u)];
        uint2 _269 = lower_level0[min((_209 + 14u), 271u)];
        uint2 _273 = lower_level0[min((_209 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_209 + 0u), 271u)] = total;
        total += _213;
        lower_level0[min((_209 + 1u), 271u)] = total;
        total += _217;
        lower_level0[min((_209 + 2u), 271u)] = total;
        total += _221;
        lower_level0[min((_209 + 3u), 271u)] = total;
        total += _225;
        lower_level0[min((_209 + 4u), 271u)] = total;
        total += _229;
        lower_level0[min((_209 + 5u), 271u)] = total;
        total += _233;
        lower_level0[min((_209 + 6u), 271u)] = total;
        total += _237;
        lower_level0[min((_209 + 7u), 271u)] = total;
        total += _241;
        lower_level0[min((_209 + 8u), 271u)] = total;
        total += _245;
        lower_level0[min((_209 + 9u), 271u)] = total;
        total += _249;
        lower_level0[min((_209 + 10u), 271u)] = total;
        total += _253;
        lower_level0[min((_209 + 11u), 271u)] = total;
        total += _257;
        lower_level0[min((_209 + 12u), 271u)] = total;
        total += _261;
        lower_level0[min((_209 + 13u), 271u)] = total;
        total += _265;
        lower_level0[min((_209 + 14u), 271u)] = total;
        total += _269;
        lower_level0[min((_209 + 15u), 271u)] = total;
        total += _273;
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
        uint _400 = lower_at(run_1 * 16u);
        uint2 _404 = lower_level1[min((_400 + 0u), 16u)];
        uint2 _408 = lower_level1[min((_400 + 1u), 16u)];
        uint2 _412 = lower_level1[min((_400 + 2u), 16u)];
        uint2 _416 = lower_level1[min((_400 + 3u), 16u)];
        uint2 _420 = lower_level1[min((_400 + 4u), 16u)];
        uint2 _424 = lower_level1[min((_400 + 5u), 16u)];
        uint2 _428 = lower_level1[min((_400 + 6u), 16u)];
        uint2 _432 = lower_level1[min((_400 + 7u), 16u)];
        uint2 _436 = lower_level1[min((_400 + 8u), 16u)];
        uint2 _440 = lower_level1[min((_400 + 9u), 16u)];
        uint2 _444 = lower_level1[min((_400 + 10u), 16u)];
        uint2 _448 = lower_level1[min((_400 + 11u), 16u)];
        uint2 _452 = lower_level1[min((_400 + 12u), 16u)];
        uint2 _456 = lower_level1[min((_400 + 13u), 16u)];
        uint2 _460 = lower_level1[min((_400 + 14u), 16u)];
        uint2 _464 = lower_level1[min((_400 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_400 + 0u), 16u)] = total_1;
        total_1 += _404;
        lower_level1[min((_400 + 1u), 16u)] = total_1;
        total_1 += _408;
        lower_level1[min((_400 + 2u), 16u)] = total_1;
        total_1 += _412;
        lower_level1[min((_400 + 3u), 16u)] = total_1;
        total_1 += _416;
        lower_level1[min((_400 + 4u), 16u)] = total_1;
        total_1 += _420;
        lower_level1[min((_400 + 5u), 16u)] = total_1;
        total_1 += _424;
        lower_level1[min((_400 + 6u), 16u)] = total_1;
        total_1 += _428;
        lower_level1[min((_400 + 7u), 16u)] = total_1;
        total_1 += _432;
        lower_level1[min((_400 + 8u), 16u)] = total_1;
        total_1 += _436;
        lower_level1[min((_400 + 9u), 16u)] = total_1;
        total_1 += _440;
        lower_level1[min((_400 + 10u), 16u)] = total_1;
        total_1 += _444;
        lower_level1[min((_400 + 11u), 16u)] = total_1;
        total_1 += _448;
        lower_level1[min((_400 + 12u), 16u)] = total_1;
        total_1 += _452;
        lower_level1[min((_400 + 13u), 16u)] = total_1;
        total_1 += _456;
        lower_level1[min((_400 + 14u), 16u)] = total_1;
        total_1 += _460;
        lower_level1[min((_400 + 15u), 16u)] = total_1;
        total_1 += _464;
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
    bool _747 = false;
    if (row < 1u)
    {
        _747 = column < 2100u;
    }
    else
    {
        _747 = false;
    }
    if (_747)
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
    bool _798 = false;
    if (row < 1u)
    {
        _798 = column < 2100u;
    }
    else
    {
        _798 = false;
    }
    if (_798)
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
        uint _888 = (tile * 512u) + slot;
        if (_888 >= _length)
        {
            place(0u, _888, 0u, 0.0, buffer2, buffer3);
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
    uint _974 = naga_div(group, 5u);
    uint _975 = naga_mod(group, 5u);
    uint _976 = naga_mod(thread0, 32u);
    uint _977 = naga_div(thread0, 32u);
    uint _978 = _977 * 256u;
    uint _985 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (0u * 32u)) + _976;
    uint _987 = key(_974, min(_985, 2099u), buffer4);
    uint _994 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (1u * 32u)) + _976;
    uint _996 = key(_974, min(_994, 2099u), buffer4);
    uint _1003 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (2u * 32u)) + _976;
    uint _1005 = key(_974, min(_1003, 2099u), buffer4);
    uint _1012 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (3u * 32u)) + _976;
    uint _1014 = key(_974, min(_1012, 2099u), buffer4);
    uint _1021 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (4u * 32u)) + _976;
    uint _1023 = key(_974, min(_1021, 2099u), buffer4);
    uint _1030 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (5u * 32u)) + _976;
    uint _1032 = key(_974, min(_1030, 2099u), buffer4);
    uint _1039 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (6u * 32u)) + _976;
    uint _1041 = key(_974, min(_1039, 2099u), buffer4);
    uint _1048 = (((_975 * 512u) + ((thread0 - _976) * 8u)) + (7u * 32u)) + _976;
    uint _1050 = key(_974, min(_1048, 2099u), buffer4);
    uint _1051 = thread0 + 0u;
    uint _1053 = counted(_974, min(_1051, 255u), _975, buffer0);
    uint _1055 = counted(_974, min(_1051, 255u), 4u, buffer0);
    uint _1056 = thread0 + 64u;
    uint _1058 = counted(_974, min(_1056, 255u), _975, buffer0);
    uint _1060 = counted(_974, min(_1056, 255u), 4u, buffer0);
    uint _1061 = thread0 + 128u;
    uint _1063 = counted(_974, min(_1061, 255u), _975, buffer0);
    uint _1065 = counted(_974, min(_1061, 255u), 4u, buffer0);
    uint _1066 = thread0 + 192u;
    uint _1068 = counted(_974, min(_1066, 255u), _975, buffer0);
    uint _1070 = counted(_974, min(_1066, 255u), 4u, buffer0);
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
        uint _1121 = digit(_987, buffer6);
        uint _1124 = rank(_978 + _1121, _976, is_present(_985, _987), words);
        rank0 = _1124;
        uint _1125 = digit(_996, buffer6);
        uint _1128 = rank(_978 + _1125, _976, is_present(_994, _996), words);
        rank1 = _1128;
        uint _1129 = digit(_1005, buffer6);
        uint _1132 = rank(_978 + _1129, _976, is_present(_1003, _1005), words);
        rank2 = _1132;
        uint _1133 = digit(_1014, buffer6);
        uint _1136 = rank(_978 + _1133, _976, is_present(_1012, _1014), words);
        rank3 = _1136;
        uint _1137 = digit(_1023, buffer6);
        uint _1140 = rank(_978 + _1137, _976, is_present(_1021, _1023), words);
        rank4 = _1140;
        uint _1141 = digit(_1032, buffer6);
        uint _1144 = rank(_978 + _1141, _976, is_present(_1030, _1032), words);
        rank5 = _1144;
        uint _1145 = digit(_1041, buffer6);
        uint _1148 = rank(_978 + _1145, _976, is_present(_1039, _1041), words);
        rank6 = _1148;
        uint _1149 = digit(_1050, buffer6);
        uint _1152 = rank(_978 + _1149, _976, is_present(_1048, _1050), words);
        rank7 = _1152;
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1051 < 256u)
    {
        uint _1162 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1023u)], memory_order_relaxed);
        here0 += _1162;
        uint _1168 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1023u)], memory_order_relaxed);
        here0 += _1168;
        lower_put(_1051, uint2(here0, _1055), lower_level0);
    }
    if (_1056 < 256u)
    {
        uint _1180 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1056), 1023u)], memory_order_relaxed);
        here1 += _1180;
        uint _1186 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1056), 1023u)], memory_order_relaxed);
        here1 += _1186;
        lower_put(_1056, uint2(here1, _1060), lower_level0);
    }
    if (_1061 < 256u)
    {
        uint _1198 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1061), 1023u)], memory_order_relaxed);
        here2 += _1198;
        uint _1204 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1061), 1023u)], memory_order_relaxed);
        here2 += _1204;
        lower_put(_1061, uint2(here2, _1065), lower_level0);
    }
    if (_1066 < 256u)
    {
        uint _1216 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1066), 1023u)], memory_order_relaxed);
        here3 += _1216;
        uint _1222 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1066), 1023u)], memory_order_relaxed);
        here3 += _1222;
        lower_put(_1066, uint2(here3, _1070), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1051 < 256u)
    {
        uint2 _1231 = lower_before(_1051, lower_level0, lower_level1);
        shifts[min(_1051, 255u)] = ((_1231.y + _1053) - here0) - _1231.x;
        uint _1243 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1023u)], memory_order_relaxed);
        uint _1247 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1023u)], memory_order_relaxed);
        slot_3 = _1231.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1243;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1023u)], slot_3, memory_order_relaxed);
        slot_3 += _1247;
    }
    if (_1056 < 256u)
    {
        uint2 _1264 = lower_before(_1056, lower_level0, lower_level1);
        shifts[min(_1056, 255u)] = ((_1264.y + _1058) - here1) - _1264.x;
        uint _1276 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1056), 1023u)], memory_order_relaxed);
        uint _1280 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1056), 1023u)], memory_order_relaxed);
        slot = _1264.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1056), 1023u)], slot, memory_order_relaxed);
        slot += _1276;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1056), 1023u)], slot, memory_order_relaxed);
        slot += _1280;
    }
    if (_1061 < 256u)
    {
        uint2 _1297 = lower_before(_1061, lower_level0, lower_level1);
        shifts[min(_1061, 255u)] = ((_1297.y + _1063) - here2) - _1297.x;
        uint _1309 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1061), 1023u)], memory_order_relaxed);
        uint _1313 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1061), 1023u)], memory_order_relaxed);
        slot_1 = _1297.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1061), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1309;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1061), 1023u)], slot_1, memory_order_relaxed);
        slot_1 += _1313;
    }
    if (_1066 < 256u)
    {
        uint2 _1330 = lower_before(_1066, lower_level0, lower_level1);
        shifts[min(_1066, 255u)] = ((_1330.y + _1068) - here3) - _1330.x;
        uint _1342 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1066), 1023u)], memory_order_relaxed);
        uint _1346 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1066), 1023u)], memory_order_relaxed);
        slot_2 = _1330.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1066), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1342;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1066), 1023u)], slot_2, memory_order_relaxed);
        slot_2 += _1346;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1364 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_987, buffer6)), 1023u)], memory_order_relaxed);
    uint _1365 = rank0;
    bool _1367 = is_present(_985, _987);
    uint _1368 = _1367 ? (_1364 + _1365) : 512u;
    float _1370 = payload(_974, min(_985, 2099u), buffer5);
    uint _1375 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_996, buffer6)), 1023u)], memory_order_relaxed);
    uint _1376 = rank1;
    bool _1378 = is_present(_994, _996);
    uint _1379 = _1378 ? (_1375 + _1376) : 512u;
    float _1381 = payload(_974, min(_994, 2099u), buffer5);
    uint _1386 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1005, buffer6)), 1023u)], memory_order_relaxed);
    uint _1387 = rank2;
    bool _1389 = is_present(_1003, _1005);
    uint _1390 = _1389 ? (_1386 + _1387) : 512u;
    float _1392 = payload(_974, min(_1003, 2099u), buffer5);
    uint _1397 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1014, buffer6)), 1023u)], memory_order_relaxed);
    uint _1398 = rank3;
    bool _1400 = is_present(_1012, _1014);
    uint _1401 = _1400 ? (_1397 + _1398) : 512u;
    float _1403 = payload(_974, min(_1012, 2099u), buffer5);
    uint _1408 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1023, buffer6)), 1023u)], memory_order_relaxed);
    uint _1409 = rank4;
    bool _1411 = is_present(_1021, _1023);
    uint _1412 = _1411 ? (_1408 + _1409) : 512u;
    float _1414 = payload(_974, min(_1021, 2099u), buffer5);
    uint _1419 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1032, buffer6)), 1023u)], memory_order_relaxed);
    uint _1420 = rank5;
    bool _1422 = is_present(_1030, _1032);
    uint _1423 = _1422 ? (_1419 + _1420) : 512u;
    float _1425 = payload(_974, min(_1030, 2099u), buffer5);
    uint _1430 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1041, buffer6)), 1023u)], memory_order_relaxed);
    uint _1431 = rank6;
    bool _1433 = is_present(_1039, _1041);
    uint _1434 = _1433 ? (_1430 + _1431) : 512u;
    float _1436 = payload(_974, min(_1039, 2099u), buffer5);
    uint _1441 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_978 + digit(_1050, buffer6)), 1023u)], memory_order_relaxed);
    uint _1442 = rank7;
    bool _1444 = is_present(_1048, _1050);
    uint _1445 = _1444 ? (_1441 + _1442) : 512u;
    float _1447 = payload(_974, min(_1048, 2099u), buffer5);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1368, 1023u)], _987, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1379, 1023u)], _996, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1390, 1023u)], _1005, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1401, 1023u)], _1014, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1412, 1023u)], _1023, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1423, 1023u)], _1032, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1434, 1023u)], _1041, memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1445, 1023u)], _1050, memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1467 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_key0 = _1467;
    uint _1471 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_key1 = _1471;
    uint _1475 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_key2 = _1475;
    uint _1479 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_key3 = _1479;
    uint _1483 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_key4 = _1483;
    uint _1487 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_key5 = _1487;
    uint _1491 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_key6 = _1491;
    uint _1495 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_key7 = _1495;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1368, 1023u)], as_type<uint>(_1370), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1379, 1023u)], as_type<uint>(_1381), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1390, 1023u)], as_type<uint>(_1392), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1401, 1023u)], as_type<uint>(_1403), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1412, 1023u)], as_type<uint>(_1414), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1423, 1023u)], as_type<uint>(_1425), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1434, 1023u)], as_type<uint>(_1436), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min(_1445, 1023u)], as_type<uint>(_1447), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1523 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1023u)], memory_order_relaxed);
    sorted_payload0 = as_type<float>(_1523);
    uint _1528 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 64u), 1023u)], memory_order_relaxed);
    sorted_payload1 = as_type<float>(_1528);
    uint _1533 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1023u)], memory_order_relaxed);
    sorted_payload2 = as_type<float>(_1533);
    uint _1538 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 192u), 1023u)], memory_order_relaxed);
    sorted_payload3 = as_type<float>(_1538);
    uint _1543 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1023u)], memory_order_relaxed);
    sorted_payload4 = as_type<float>(_1543);
    uint _1548 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 320u), 1023u)], memory_order_relaxed);
    sorted_payload5 = as_type<float>(_1548);
    uint _1553 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1023u)], memory_order_relaxed);
    sorted_payload6 = as_type<float>(_1553);
    uint _1558 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 448u), 1023u)], memory_order_relaxed);
    sorted_payload7 = as_type<float>(_1558);
    uint2 _1560 = lower_total(0u, lower_level2);
    uint _1563 = thread0 + 0u;
    uint _1565 = digit(sorted_key0, buffer6);
    place(_974, (_1563 < _1560.x) ? (shifts[min(_1565, 255u)] + _1563) : 4294967295u, sorted_key0, sorted_payload0, buffer2, buffer3);
    uint _1578 = thread0 + 64u;
    uint _1580 = digit(sorted_key1, buffer6);
    place(_974, (_1578 < _1560.x) ? (shifts[min(_1580, 255u)] + _1578) : 4294967295u, sorted_key1, sorted_payload1, buffer2, buffer3);
    uint _1593 = thread0 + 128u;
    uint _1595 = digit(sorted_key2, buffer6);
    place(_974, (_1593 < _1560.x) ? (shifts[min(_1595, 255u)] + _1593) : 4294967295u, sorted_key2, sorted_payload2, buffer2, buffer3);
    uint _1608 = thread0 + 192u;
    uint _1610 = digit(sorted_key3, buffer6);
    place(_974, (_1608 < _1560.x) ? (shifts[min(_1610, 255u)] + _1608) : 4294967295u, sorted_key3, sorted_payload3, buffer2, buffer3);
    uint _1623 = thread0 + 256u;
    uint _1625 = digit(sorted_key4, buffer6);
    place(_974, (_1623 < _1560.x) ? (shifts[min(_1625, 255u)] + _1623) : 4294967295u, sorted_key4, sorted_payload4, buffer2, buffer3);
    uint _1638 = thread0 + 320u;
    uint _1640 = digit(sorted_key5, buffer6);
    place(_974, (_1638 < _1560.x) ? (shifts[min(_1640, 255u)] + _1638) : 4294967295u, sorted_key5, sorted_payload5, buffer2, buffer3);
    uint _1653 = thread0 + 384u;
    uint _1655 = digit(sorted_key6, buffer6);
    place(_974, (_1653 < _1560.x) ? (shifts[min(_1655, 255u)] + _1653) : 4294967295u, sorted_key6, sorted_payload6, buffer2, buffer3);
    uint _1668 = thread0 + 448u;
    uint _1670 = digit(sorted_key7, buffer6);
    place(_974, (_1668 < _1560.x) ? (shifts[min(_1670, 255u)] + _1668) : 4294967295u, sorted_key7, sorted_payload7, buffer2, buffer3);
    if ((group + thread0) == 0u)
    {
        store_kept(0u, int(_1560.y), buffer1);
    }
    clear_tail(_975, thread0, _1560.y, buffer2, buffer3);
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
