// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 45d9e7ef408624b375cc4d3faf45c3cce1551897b7a7d97e35e3fc095aa0dea3

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wunused-variable"

#include <metal_stdlib>
#include <simd/simd.h>
#include <metal_atomic>

using namespace metal;

// Implementation of the unsigned GLSL findMSB() function
template<typename T>
inline T spvFindUMSB(T x)
{
    return select(clz(T(0)) - (clz(x) + T(1)), T(-1), x == T(0));
}

inline uint4 spvSubgroupBallot(bool value)
{
    simd_vote vote = simd_ballot(value);
    // simd_ballot() returns a 64-bit integer-like object, but
    // SPIR-V callers expect a uint4. We must convert.
    // FIXME: This won't include higher bits if Apple ever supports
    // 128 lanes in an SIMD-group.
    return uint4(as_type<uint2>((simd_vote::vote_t)vote), 0, 0);
}

template<typename T>
inline T spvSubgroupShuffle(T value, ushort lane)
{
    return simd_shuffle(value, lane);
}

template<>
inline bool spvSubgroupShuffle(bool value, ushort lane)
{
    return !!simd_shuffle((ushort)value, lane);
}

template<uint N>
inline vec<bool, N> spvSubgroupShuffle(vec<bool, N> value, ushort lane)
{
    return (vec<bool, N>)simd_shuffle((vec<ushort, N>)value, lane);
}

struct Subgroup
{
    uint id;
    uint width;
    uint lane;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _32
{
    uint _m0[1];
};

struct _48
{
    uint _m0[1];
};

struct _51
{
    uint _m0[1];
};

struct _54
{
    uint _m0[1];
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
    return (0u + (row * 2100u)) + (column * 1u);
}

static inline __attribute__((always_inline))
int4 unpack_bytes(uint x)
{
    return int4(uint4(x) << uint4(24u, 16u, 8u, 0u)) >> int4(uint4(24u));
}

static inline __attribute__((always_inline))
int key_fetch(uint row, uint column, const device _48& buffer2)
{
    uint _756 = key_address(row, column);
    return unpack_bytes(buffer2._m0[naga_div(_756, 4u)] >> (naga_mod(_756, 4u) * 8u)).x;
}

static inline __attribute__((always_inline))
int key(uint row, uint column, const device _48& buffer2)
{
    return key_fetch(row, column, buffer2);
}

static inline __attribute__((always_inline))
uint counted_address(uint row, uint bucket, uint tile)
{
    return ((0u + (row * 768u)) + (bucket * 3u)) + (tile * 1u);
}

static inline __attribute__((always_inline))
uint counted_fetch(uint row, uint bucket, uint tile, const device _51& buffer0)
{
    return buffer0._m0[counted_address(row, bucket, tile)];
}

static inline __attribute__((always_inline))
uint counted(uint row, uint bucket, uint tile, const device _51& buffer0)
{
    return counted_fetch(row, bucket, tile, buffer0);
}

static inline __attribute__((always_inline))
uint shift_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
uint shift_fetch(uint index, const device _32& buffer3)
{
    return buffer3._m0[shift_address(index)];
}

static inline __attribute__((always_inline))
uint shift(uint index, const device _32& buffer3)
{
    return shift_fetch(index, buffer3);
}

static inline __attribute__((always_inline))
uint digit(int element, const device _32& buffer3)
{
    return naga_mod(uint(element + 128) >> shift(0u, buffer3), 256u);
}

static inline __attribute__((always_inline))
uint row_length()
{
    return 2100u;
}

static inline __attribute__((always_inline))
bool is_present(uint column, int element)
{
    return column < row_length();
}

static inline __attribute__((always_inline))
uint rank(uint counter, uint lane, bool present, threadgroup uint (&words)[1025], thread Subgroup& subgroup)
{
    uint4 votes = uint4(0u);
    uint taken = 0u;
    bool _599 = false;
    votes = spvSubgroupBallot(present);
    votes &= (spvSubgroupBallot((counter & 1u) != 0u) ^ uint4(((counter & 1u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 2u) != 0u) ^ uint4(((counter & 2u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 4u) != 0u) ^ uint4(((counter & 4u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 8u) != 0u) ^ uint4(((counter & 8u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 16u) != 0u) ^ uint4(((counter & 16u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 32u) != 0u) ^ uint4(((counter & 32u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 64u) != 0u) ^ uint4(((counter & 64u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 128u) != 0u) ^ uint4(((counter & 128u) != 0u) ? 0u : 4294967295u));
    uint2 _692 = select(votes.xy, votes.zw, bool2(subgroup.lane >= 64u));
    uint _700 = (naga_mod(subgroup.lane, 64u) >= 32u) ? _692.y : _692.x;
    uint _702 = naga_mod(spvFindUMSB(_700), 32u);
    if (present)
    {
        _599 = lane == _702;
    }
    else
    {
        _599 = false;
    }
    if (_599)
    {
        uint _712 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&words[min(counter, 1024u)], popcount(_700), memory_order_relaxed);
        taken = _712;
    }
    return spvSubgroupShuffle(taken, (subgroup.lane - lane) + _702) + popcount(_700 & ((1u << lane) - 1u));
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
        uint _198 = lower_at(run * 16u);
        uint2 _202 = lower_level0[min((_198 + 0u), 271u)];
        uint2 _206 = lower_level0[min((_198 + 1u), 271u)];
        uint2 _210 = lower_level0[min((_198 + 2u), 271u)];
        uint2 _214 = lower_level0[min((_198 + 3u), 271u)];
        uint2 _218 = lower_level0[min((_198 + 4u), 271u)];
        uint2 _222 = lower_level0[min((_198 + 5u), 271u)];
        uint2 _226 = lower_level0[min((_198 + 6u), 271u)];
        uint2 _230 = lower_level0[min((_198 + 7u), 271u)];
        uint2 _234 = lower_level0[min((_198 + 8u), 271u)];
        uint2 _238 = lower_level0[min((_198 + 9u), 271u)];
        uint2 _242 = lower_level0[min((_198 + 10u), 271u)];
        uint2 _246 = lower_level0[min((_198 + 11u), 271u)];
        uint2 _250 = lower_level0[min((_198 + 12u), 271u)];
        uint2 _254 = lower_level0[min((_198 + 13u), 271u)];
        uint2 _258 = lower_level0[min((_198 + 14u), 271u)];
        uint2 _262 = lower_level0[min((_198 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_198 + 0u), 271u)] = total;
        total += _202;
        lower_level0[min((_198 + 1u), 271u)] = total;
        total += _206;
        lower_level0[min((_198 + 2u), 271u)] = total;
        total += _210;
        lower_level0[min((_198 + 3u), 271u)] = total;
        total += _214;
        lower_level0[min((_198 + 4u), 271u)] = total;
        total += _218;
        lower_level0[min((_198 + 5u), 271u)] = total;
        total += _222;
        lower_level0[min((_198 + 6u), 271u)] = total;
        total += _226;
        lower_level0[min((_198 + 7u), 271u)] = total;
        total += _230;
        lower_level0[min((_198 + 8u), 271u)] = total;
        total += _234;
        lower_level0[min((_198 + 9u), 271u)] = total;
        total += _238;
        lower_level0[min((_198 + 10u), 271u)] = total;
        total += _242;
        lower_level0[min((_198 + 11u), 271u)] = total;
        total += _246;
        lower_level0[min((_198 + 12u), 271u)] = total;
        total += _250;
        lower_level0[min((_198 + 13u), 271u)] = total;
        total += _254;
        lower_level0[min((_198 + 14u), 271u)] = total;
        total += _258;
        lower_level0[min((_198 + 15u), 271u)] = total;
        total += _262;
        lower_level1[min(lower_at(run), 16u)] = total;
        run += 128u;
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
        uint _389 = lower_at(run_1 * 16u);
        uint2 _393 = lower_level1[min((_389 + 0u), 16u)];
        uint2 _397 = lower_level1[min((_389 + 1u), 16u)];
        uint2 _401 = lower_level1[min((_389 + 2u), 16u)];
        uint2 _405 = lower_level1[min((_389 + 3u), 16u)];
        uint2 _409 = lower_level1[min((_389 + 4u), 16u)];
        uint2 _413 = lower_level1[min((_389 + 5u), 16u)];
        uint2 _417 = lower_level1[min((_389 + 6u), 16u)];
        uint2 _421 = lower_level1[min((_389 + 7u), 16u)];
        uint2 _425 = lower_level1[min((_389 + 8u), 16u)];
        uint2 _429 = lower_level1[min((_389 + 9u), 16u)];
        uint2 _433 = lower_level1[min((_389 + 10u), 16u)];
        uint2 _437 = lower_level1[min((_389 + 11u), 16u)];
        uint2 _441 = lower_level1[min((_389 + 12u), 16u)];
        uint2 _445 = lower_level1[min((_389 + 13u), 16u)];
        uint2 _449 = lower_level1[min((_389 + 14u), 16u)];
        uint2 _453 = lower_level1[min((_389 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_389 + 0u), 16u)] = total_1;
        total_1 += _393;
        lower_level1[min((_389 + 1u), 16u)] = total_1;
        total_1 += _397;
        lower_level1[min((_389 + 2u), 16u)] = total_1;
        total_1 += _401;
        lower_level1[min((_389 + 3u), 16u)] = total_1;
        total_1 += _405;
        lower_level1[min((_389 + 4u), 16u)] = total_1;
        total_1 += _409;
        lower_level1[min((_389 + 5u), 16u)] = total_1;
        total_1 += _413;
        lower_level1[min((_389 + 6u), 16u)] = total_1;
        total_1 += _417;
        lower_level1[min((_389 + 7u), 16u)] = total_1;
        total_1 += _421;
        lower_level1[min((_389 + 8u), 16u)] = total_1;
        total_1 += _425;
        lower_level1[min((_389 + 9u), 16u)] = total_1;
        total_1 += _429;
        lower_level1[min((_389 + 10u), 16u)] = total_1;
        total_1 += _433;
        lower_level1[min((_389 + 11u), 16u)] = total_1;
        total_1 += _437;
        lower_level1[min((_389 + 12u), 16u)] = total_1;
        total_1 += _441;
        lower_level1[min((_389 + 13u), 16u)] = total_1;
        total_1 += _445;
        lower_level1[min((_389 + 14u), 16u)] = total_1;
        total_1 += _449;
        lower_level1[min((_389 + 15u), 16u)] = total_1;
        total_1 += _453;
        lower_level2[min(lower_at(run_1), 0u)] = total_1;
        run_1 += 128u;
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
uint2 lower_total(uint sequence, threadgroup uint2 (&lower_level2)[1])
{
    return lower_level2[min(lower_at(sequence), 0u)];
}

static inline __attribute__((always_inline))
int finish_lane(int carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
int finish(uint any_row, uint any_column, int carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 2100u)) + (column * 1u);
}

static inline __attribute__((always_inline))
uint pack_bytes(int4 x)
{
    uint4 _818 = (uint4(x) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
    return ((_818.x | _818.y) | _818.z) | _818.w;
}

static inline __attribute__((always_inline))
void store_at(uint at, int value, device _54& buffer1)
{
    uint _837 = naga_mod(at, 4u) * 8u;
    uint _840 = atomic_load_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], memory_order_relaxed);
    uint _851 = atomic_fetch_xor_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], (((_840 >> _837) ^ uint2(pack_bytes(int4(value))).x) & 255u) << _837, memory_order_relaxed);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, int value, device _54& buffer1)
{
    bool _869 = false;
    if (row < 2u)
    {
        _869 = column < 2100u;
    }
    else
    {
        _869 = false;
    }
    if (_869)
    {
        store_at(store_address(row, column), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void place(uint row, uint column, int element, device _54& buffer1)
{
    store(row, column, finish(row, column, element), buffer1);
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _32& buffer3, threadgroup uint (&words)[1025], threadgroup uint (&shifts)[256], threadgroup uint2 (&lower_level0)[272], threadgroup uint2 (&lower_level1)[17], threadgroup uint2 (&lower_level2)[1], thread Subgroup& subgroup, const device _48& buffer2, const device _51& buffer0, device _54& buffer1)
{
    int sorted_key5 = 0;
    int sorted_key2 = 0;
    uint slot = 0u;
    uint here0 = 0u;
    uint rank7 = 0u;
    uint rank4 = 0u;
    uint rank1 = 0u;
    int sorted_key7 = 0;
    int sorted_key4 = 0;
    int sorted_key1 = 0;
    uint slot_1 = 0u;
    uint turn = 0u;
    uint rank6 = 0u;
    uint rank3 = 0u;
    uint rank0 = 0u;
    int sorted_key6 = 0;
    int sorted_key3 = 0;
    int sorted_key0 = 0;
    uint here1 = 0u;
    uint rank5 = 0u;
    uint rank2 = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _956 = naga_div(group, 3u);
    uint _957 = naga_mod(group, 3u);
    uint _960 = min(subgroup.width, 32u);
    uint _968 = (subgroup.id * subgroup.width) + subgroup.lane;
    uint _969 = naga_mod(_968, _960);
    uint _971 = naga_div(_968, 32u) * 256u;
    uint _978 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (0u * _960)) + _969;
    int _980 = key(_956, min(_978, 2099u), buffer2);
    uint _987 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (1u * _960)) + _969;
    int _989 = key(_956, min(_987, 2099u), buffer2);
    uint _996 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (2u * _960)) + _969;
    int _998 = key(_956, min(_996, 2099u), buffer2);
    uint _1005 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (3u * _960)) + _969;
    int _1007 = key(_956, min(_1005, 2099u), buffer2);
    uint _1014 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (4u * _960)) + _969;
    int _1016 = key(_956, min(_1014, 2099u), buffer2);
    uint _1023 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (5u * _960)) + _969;
    int _1025 = key(_956, min(_1023, 2099u), buffer2);
    uint _1032 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (6u * _960)) + _969;
    int _1034 = key(_956, min(_1032, 2099u), buffer2);
    uint _1041 = (((_957 * 1024u) + ((_968 - _969) * 8u)) + (7u * _960)) + _969;
    int _1043 = key(_956, min(_1041, 2099u), buffer2);
    uint _1044 = thread0 + 0u;
    uint _1046 = counted(_956, min(_1044, 255u), _957, buffer0);
    uint _1048 = counted(_956, min(_1044, 255u), 2u, buffer0);
    uint _1049 = thread0 + 128u;
    uint _1051 = counted(_956, min(_1049, 255u), _957, buffer0);
    uint _1053 = counted(_956, min(_1049, 255u), 2u, buffer0);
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
        atomic_store_explicit((threadgroup atomic_uint*)&words[min(at, 1024u)], 0u, memory_order_relaxed);
        at += 128u;
        continue;
    }
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(turn < naga_div(32u, _960)))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (naga_div(naga_mod(_968, 32u), _960) == turn)
        {
            uint _1108 = digit(_980, buffer3);
            uint _1111 = rank(_971 + _1108, _969, is_present(_978, _980), words, subgroup);
            rank0 = _1111;
            uint _1112 = digit(_989, buffer3);
            uint _1115 = rank(_971 + _1112, _969, is_present(_987, _989), words, subgroup);
            rank1 = _1115;
            uint _1116 = digit(_998, buffer3);
            uint _1119 = rank(_971 + _1116, _969, is_present(_996, _998), words, subgroup);
            rank2 = _1119;
            uint _1120 = digit(_1007, buffer3);
            uint _1123 = rank(_971 + _1120, _969, is_present(_1005, _1007), words, subgroup);
            rank3 = _1123;
            uint _1124 = digit(_1016, buffer3);
            uint _1127 = rank(_971 + _1124, _969, is_present(_1014, _1016), words, subgroup);
            rank4 = _1127;
            uint _1128 = digit(_1025, buffer3);
            uint _1131 = rank(_971 + _1128, _969, is_present(_1023, _1025), words, subgroup);
            rank5 = _1131;
            uint _1132 = digit(_1034, buffer3);
            uint _1135 = rank(_971 + _1132, _969, is_present(_1032, _1034), words, subgroup);
            rank6 = _1135;
            uint _1136 = digit(_1043, buffer3);
            uint _1139 = rank(_971 + _1136, _969, is_present(_1041, _1043), words, subgroup);
            rank7 = _1139;
        }
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1044 < 256u)
    {
        uint _1149 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1044), 1024u)], memory_order_relaxed);
        here0 += _1149;
        uint _1155 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1044), 1024u)], memory_order_relaxed);
        here0 += _1155;
        uint _1161 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1044), 1024u)], memory_order_relaxed);
        here0 += _1161;
        uint _1167 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1044), 1024u)], memory_order_relaxed);
        here0 += _1167;
        lower_put(_1044, uint2(here0, _1048), lower_level0);
    }
    if (_1049 < 256u)
    {
        uint _1179 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1049), 1024u)], memory_order_relaxed);
        here1 += _1179;
        uint _1185 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1049), 1024u)], memory_order_relaxed);
        here1 += _1185;
        uint _1191 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1049), 1024u)], memory_order_relaxed);
        here1 += _1191;
        uint _1197 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1049), 1024u)], memory_order_relaxed);
        here1 += _1197;
        lower_put(_1049, uint2(here1, _1053), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1044 < 256u)
    {
        uint2 _1206 = lower_before(_1044, lower_level0, lower_level1);
        shifts[min(_1044, 255u)] = ((_1206.y + _1046) - here0) - _1206.x;
        uint _1218 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1044), 1024u)], memory_order_relaxed);
        uint _1222 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1044), 1024u)], memory_order_relaxed);
        uint _1226 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1044), 1024u)], memory_order_relaxed);
        uint _1230 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1044), 1024u)], memory_order_relaxed);
        slot_1 = _1206.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1044), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1218;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1044), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1222;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1044), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1226;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1044), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1230;
    }
    if (_1049 < 256u)
    {
        uint2 _1259 = lower_before(_1049, lower_level0, lower_level1);
        shifts[min(_1049, 255u)] = ((_1259.y + _1051) - here1) - _1259.x;
        uint _1271 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1049), 1024u)], memory_order_relaxed);
        uint _1275 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1049), 1024u)], memory_order_relaxed);
        uint _1279 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1049), 1024u)], memory_order_relaxed);
        uint _1283 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1049), 1024u)], memory_order_relaxed);
        slot = _1259.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1049), 1024u)], slot, memory_order_relaxed);
        slot += _1271;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1049), 1024u)], slot, memory_order_relaxed);
        slot += _1275;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1049), 1024u)], slot, memory_order_relaxed);
        slot += _1279;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1049), 1024u)], slot, memory_order_relaxed);
        slot += _1283;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1313 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_980, buffer3)), 1024u)], memory_order_relaxed);
    uint _1314 = rank0;
    bool _1316 = is_present(_978, _980);
    uint _1322 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_989, buffer3)), 1024u)], memory_order_relaxed);
    uint _1323 = rank1;
    bool _1325 = is_present(_987, _989);
    uint _1331 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_998, buffer3)), 1024u)], memory_order_relaxed);
    uint _1332 = rank2;
    bool _1334 = is_present(_996, _998);
    uint _1340 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_1007, buffer3)), 1024u)], memory_order_relaxed);
    uint _1341 = rank3;
    bool _1343 = is_present(_1005, _1007);
    uint _1349 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_1016, buffer3)), 1024u)], memory_order_relaxed);
    uint _1350 = rank4;
    bool _1352 = is_present(_1014, _1016);
    uint _1358 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_1025, buffer3)), 1024u)], memory_order_relaxed);
    uint _1359 = rank5;
    bool _1361 = is_present(_1023, _1025);
    uint _1367 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_1034, buffer3)), 1024u)], memory_order_relaxed);
    uint _1368 = rank6;
    bool _1370 = is_present(_1032, _1034);
    uint _1376 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_971 + digit(_1043, buffer3)), 1024u)], memory_order_relaxed);
    uint _1377 = rank7;
    bool _1379 = is_present(_1041, _1043);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1316 ? (_1313 + _1314) : 1024u), 1024u)], uint(_980), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1325 ? (_1322 + _1323) : 1024u), 1024u)], uint(_989), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1334 ? (_1331 + _1332) : 1024u), 1024u)], uint(_998), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1343 ? (_1340 + _1341) : 1024u), 1024u)], uint(_1007), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1352 ? (_1349 + _1350) : 1024u), 1024u)], uint(_1016), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1361 ? (_1358 + _1359) : 1024u), 1024u)], uint(_1025), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1370 ? (_1367 + _1368) : 1024u), 1024u)], uint(_1034), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1379 ? (_1376 + _1377) : 1024u), 1024u)], uint(_1043), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1408 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1024u)], memory_order_relaxed);
    sorted_key0 = int(_1408);
    uint _1413 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1024u)], memory_order_relaxed);
    sorted_key1 = int(_1413);
    uint _1418 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1024u)], memory_order_relaxed);
    sorted_key2 = int(_1418);
    uint _1423 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1024u)], memory_order_relaxed);
    sorted_key3 = int(_1423);
    uint _1428 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 512u), 1024u)], memory_order_relaxed);
    sorted_key4 = int(_1428);
    uint _1433 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 640u), 1024u)], memory_order_relaxed);
    sorted_key5 = int(_1433);
    uint _1438 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 768u), 1024u)], memory_order_relaxed);
    sorted_key6 = int(_1438);
    uint _1443 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 896u), 1024u)], memory_order_relaxed);
    sorted_key7 = int(_1443);
    uint2 _1445 = lower_total(0u, lower_level2);
    uint _1448 = thread0 + 0u;
    uint _1450 = digit(sorted_key0, buffer3);
    place(_956, (_1448 < _1445.x) ? (shifts[min(_1450, 255u)] + _1448) : 4294967295u, sorted_key0, buffer1);
    uint _1462 = thread0 + 128u;
    uint _1464 = digit(sorted_key1, buffer3);
    place(_956, (_1462 < _1445.x) ? (shifts[min(_1464, 255u)] + _1462) : 4294967295u, sorted_key1, buffer1);
    uint _1476 = thread0 + 256u;
    uint _1478 = digit(sorted_key2, buffer3);
    place(_956, (_1476 < _1445.x) ? (shifts[min(_1478, 255u)] + _1476) : 4294967295u, sorted_key2, buffer1);
    uint _1490 = thread0 + 384u;
    uint _1492 = digit(sorted_key3, buffer3);
    place(_956, (_1490 < _1445.x) ? (shifts[min(_1492, 255u)] + _1490) : 4294967295u, sorted_key3, buffer1);
    uint _1504 = thread0 + 512u;
    uint _1506 = digit(sorted_key4, buffer3);
    place(_956, (_1504 < _1445.x) ? (shifts[min(_1506, 255u)] + _1504) : 4294967295u, sorted_key4, buffer1);
    uint _1518 = thread0 + 640u;
    uint _1520 = digit(sorted_key5, buffer3);
    place(_956, (_1518 < _1445.x) ? (shifts[min(_1520, 255u)] + _1518) : 4294967295u, sorted_key5, buffer1);
    uint _1532 = thread0 + 768u;
    uint _1534 = digit(sorted_key6, buffer3);
    place(_956, (_1532 < _1445.x) ? (shifts[min(_1534, 255u)] + _1532) : 4294967295u, sorted_key6, buffer1);
    uint _1546 = thread0 + 896u;
    uint _1548 = digit(sorted_key7, buffer3);
    place(_956, (_1546 < _1445.x) ? (shifts[min(_1548, 255u)] + _1546) : 4294967295u, sorted_key7, buffer1);
}

kernel void main0(const device _51& buffer0 [[buffer(0)]], device _54& buffer1 [[buffer(1)]], const device _48& buffer2 [[buffer(2)]], const device _32& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]], uint gl_SubgroupID [[simdgroup_index_in_threadgroup]], uint gl_SubgroupSize [[thread_execution_width]], uint gl_SubgroupInvocationID [[thread_index_in_simdgroup]])
{
    threadgroup uint words[1025];
    threadgroup uint shifts[256];
    threadgroup uint2 lower_level0[272];
    threadgroup uint2 lower_level1[17];
    threadgroup uint2 lower_level2[1];
    Subgroup subgroup = Subgroup{ 0u, 0u, 0u };
    subgroup = Subgroup{ gl_SubgroupID, gl_SubgroupSize, gl_SubgroupInvocationID };
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, words, shifts, lower_level0, lower_level1, lower_level2, subgroup, buffer2, buffer0, buffer1);
}
