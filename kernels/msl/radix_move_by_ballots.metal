// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 1d8e959b213eb836ac491ec86c74cab3a06f8b99388699f5fcd9e547bc870b36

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
    uint _754 = key_address(row, column);
    return unpack_bytes(buffer2._m0[naga_div(_754, 4u)] >> (naga_mod(_754, 4u) * 8u)).x;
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
    bool _597 = false;
    votes = spvSubgroupBallot(present);
    votes &= (spvSubgroupBallot((counter & 1u) != 0u) ^ uint4(((counter & 1u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 2u) != 0u) ^ uint4(((counter & 2u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 4u) != 0u) ^ uint4(((counter & 4u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 8u) != 0u) ^ uint4(((counter & 8u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 16u) != 0u) ^ uint4(((counter & 16u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 32u) != 0u) ^ uint4(((counter & 32u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 64u) != 0u) ^ uint4(((counter & 64u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 128u) != 0u) ^ uint4(((counter & 128u) != 0u) ? 0u : 4294967295u));
    uint2 _690 = select(votes.xy, votes.zw, bool2(subgroup.lane >= 64u));
    uint _698 = (naga_mod(subgroup.lane, 64u) >= 32u) ? _690.y : _690.x;
    uint _700 = naga_mod(spvFindUMSB(_698), 32u);
    if (present)
    {
        _597 = lane == _700;
    }
    else
    {
        _597 = false;
    }
    if (_597)
    {
        uint _710 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&words[min(counter, 1024u)], popcount(_698), memory_order_relaxed);
        taken = _710;
    }
    return spvSubgroupShuffle(taken, (subgroup.lane - lane) + _700) + popcount(_698 & ((1u << lane) - 1u));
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
        uint _196 = lower_at(run * 16u);
        uint2 _200 = lower_level0[min((_196 + 0u), 271u)];
        uint2 _204 = lower_level0[min((_196 + 1u), 271u)];
        uint2 _208 = lower_level0[min((_196 + 2u), 271u)];
        uint2 _212 = lower_level0[min((_196 + 3u), 271u)];
        uint2 _216 = lower_level0[min((_196 + 4u), 271u)];
        uint2 _220 = lower_level0[min((_196 + 5u), 271u)];
        uint2 _224 = lower_level0[min((_196 + 6u), 271u)];
        uint2 _228 = lower_level0[min((_196 + 7u), 271u)];
        uint2 _232 = lower_level0[min((_196 + 8u), 271u)];
        uint2 _236 = lower_level0[min((_196 + 9u), 271u)];
        uint2 _240 = lower_level0[min((_196 + 10u), 271u)];
        uint2 _244 = lower_level0[min((_196 + 11u), 271u)];
        uint2 _248 = lower_level0[min((_196 + 12u), 271u)];
        uint2 _252 = lower_level0[min((_196 + 13u), 271u)];
        uint2 _256 = lower_level0[min((_196 + 14u), 271u)];
        uint2 _260 = lower_level0[min((_196 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_196 + 0u), 271u)] = total;
        total += _200;
        lower_level0[min((_196 + 1u), 271u)] = total;
        total += _204;
        lower_level0[min((_196 + 2u), 271u)] = total;
        total += _208;
        lower_level0[min((_196 + 3u), 271u)] = total;
        total += _212;
        lower_level0[min((_196 + 4u), 271u)] = total;
        total += _216;
        lower_level0[min((_196 + 5u), 271u)] = total;
        total += _220;
        lower_level0[min((_196 + 6u), 271u)] = total;
        total += _224;
        lower_level0[min((_196 + 7u), 271u)] = total;
        total += _228;
        lower_level0[min((_196 + 8u), 271u)] = total;
        total += _232;
        lower_level0[min((_196 + 9u), 271u)] = total;
        total += _236;
        lower_level0[min((_196 + 10u), 271u)] = total;
        total += _240;
        lower_level0[min((_196 + 11u), 271u)] = total;
        total += _244;
        lower_level0[min((_196 + 12u), 271u)] = total;
        total += _248;
        lower_level0[min((_196 + 13u), 271u)] = total;
        total += _252;
        lower_level0[min((_196 + 14u), 271u)] = total;
        total += _256;
        lower_level0[min((_196 + 15u), 271u)] = total;
        total += _260;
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
        uint _387 = lower_at(run_1 * 16u);
        uint2 _391 = lower_level1[min((_387 + 0u), 16u)];
        uint2 _395 = lower_level1[min((_387 + 1u), 16u)];
        uint2 _399 = lower_level1[min((_387 + 2u), 16u)];
        uint2 _403 = lower_level1[min((_387 + 3u), 16u)];
        uint2 _407 = lower_level1[min((_387 + 4u), 16u)];
        uint2 _411 = lower_level1[min((_387 + 5u), 16u)];
        uint2 _415 = lower_level1[min((_387 + 6u), 16u)];
        uint2 _419 = lower_level1[min((_387 + 7u), 16u)];
        uint2 _423 = lower_level1[min((_387 + 8u), 16u)];
        uint2 _427 = lower_level1[min((_387 + 9u), 16u)];
        uint2 _431 = lower_level1[min((_387 + 10u), 16u)];
        uint2 _435 = lower_level1[min((_387 + 11u), 16u)];
        uint2 _439 = lower_level1[min((_387 + 12u), 16u)];
        uint2 _443 = lower_level1[min((_387 + 13u), 16u)];
        uint2 _447 = lower_level1[min((_387 + 14u), 16u)];
        uint2 _451 = lower_level1[min((_387 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_387 + 0u), 16u)] = total_1;
        total_1 += _391;
        lower_level1[min((_387 + 1u), 16u)] = total_1;
        total_1 += _395;
        lower_level1[min((_387 + 2u), 16u)] = total_1;
        total_1 += _399;
        lower_level1[min((_387 + 3u), 16u)] = total_1;
        total_1 += _403;
        lower_level1[min((_387 + 4u), 16u)] = total_1;
        total_1 += _407;
        lower_level1[min((_387 + 5u), 16u)] = total_1;
        total_1 += _411;
        lower_level1[min((_387 + 6u), 16u)] = total_1;
        total_1 += _415;
        lower_level1[min((_387 + 7u), 16u)] = total_1;
        total_1 += _419;
        lower_level1[min((_387 + 8u), 16u)] = total_1;
        total_1 += _423;
        lower_level1[min((_387 + 9u), 16u)] = total_1;
        total_1 += _427;
        lower_level1[min((_387 + 10u), 16u)] = total_1;
        total_1 += _431;
        lower_level1[min((_387 + 11u), 16u)] = total_1;
        total_1 += _435;
        lower_level1[min((_387 + 12u), 16u)] = total_1;
        total_1 += _439;
        lower_level1[min((_387 + 13u), 16u)] = total_1;
        total_1 += _443;
        lower_level1[min((_387 + 14u), 16u)] = total_1;
        total_1 += _447;
        lower_level1[min((_387 + 15u), 16u)] = total_1;
        total_1 += _451;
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
    uint4 _812 = (uint4(x) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
    return ((_812.x | _812.y) | _812.z) | _812.w;
}

static inline __attribute__((always_inline))
void store_at(uint at, int value, device _54& buffer1)
{
    uint _829 = naga_mod(at, 4u) * 8u;
    uint _836 = atomic_load_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], memory_order_relaxed);
    uint _843 = atomic_fetch_xor_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], (((_836 >> _829) ^ uint2(pack_bytes(int4(value))).x) & 255u) << _829, memory_order_relaxed);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, int value, device _54& buffer1)
{
    bool _861 = false;
    if (row < 2u)
    {
        _861 = column < 2100u;
    }
    else
    {
        _861 = false;
    }
    if (_861)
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
    uint _948 = naga_div(group, 3u);
    uint _949 = naga_mod(group, 3u);
    uint _952 = min(subgroup.width, 32u);
    uint _960 = (subgroup.id * subgroup.width) + subgroup.lane;
    uint _961 = naga_mod(_960, _952);
    uint _963 = naga_div(_960, 32u) * 256u;
    uint _970 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (0u * _952)) + _961;
    int _972 = key(_948, min(_970, 2099u), buffer2);
    uint _979 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (1u * _952)) + _961;
    int _981 = key(_948, min(_979, 2099u), buffer2);
    uint _988 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (2u * _952)) + _961;
    int _990 = key(_948, min(_988, 2099u), buffer2);
    uint _997 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (3u * _952)) + _961;
    int _999 = key(_948, min(_997, 2099u), buffer2);
    uint _1006 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (4u * _952)) + _961;
    int _1008 = key(_948, min(_1006, 2099u), buffer2);
    uint _1015 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (5u * _952)) + _961;
    int _1017 = key(_948, min(_1015, 2099u), buffer2);
    uint _1024 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (6u * _952)) + _961;
    int _1026 = key(_948, min(_1024, 2099u), buffer2);
    uint _1033 = (((_949 * 1024u) + ((_960 - _961) * 8u)) + (7u * _952)) + _961;
    int _1035 = key(_948, min(_1033, 2099u), buffer2);
    uint _1036 = thread0 + 0u;
    uint _1038 = counted(_948, min(_1036, 255u), _949, buffer0);
    uint _1040 = counted(_948, min(_1036, 255u), 2u, buffer0);
    uint _1041 = thread0 + 128u;
    uint _1043 = counted(_948, min(_1041, 255u), _949, buffer0);
    uint _1045 = counted(_948, min(_1041, 255u), 2u, buffer0);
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
        if (!(turn < naga_div(32u, _952)))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (naga_div(naga_mod(_960, 32u), _952) == turn)
        {
            uint _1100 = digit(_972, buffer3);
            uint _1103 = rank(_963 + _1100, _961, is_present(_970, _972), words, subgroup);
            rank0 = _1103;
            uint _1104 = digit(_981, buffer3);
            uint _1107 = rank(_963 + _1104, _961, is_present(_979, _981), words, subgroup);
            rank1 = _1107;
            uint _1108 = digit(_990, buffer3);
            uint _1111 = rank(_963 + _1108, _961, is_present(_988, _990), words, subgroup);
            rank2 = _1111;
            uint _1112 = digit(_999, buffer3);
            uint _1115 = rank(_963 + _1112, _961, is_present(_997, _999), words, subgroup);
            rank3 = _1115;
            uint _1116 = digit(_1008, buffer3);
            uint _1119 = rank(_963 + _1116, _961, is_present(_1006, _1008), words, subgroup);
            rank4 = _1119;
            uint _1120 = digit(_1017, buffer3);
            uint _1123 = rank(_963 + _1120, _961, is_present(_1015, _1017), words, subgroup);
            rank5 = _1123;
            uint _1124 = digit(_1026, buffer3);
            uint _1127 = rank(_963 + _1124, _961, is_present(_1024, _1026), words, subgroup);
            rank6 = _1127;
            uint _1128 = digit(_1035, buffer3);
            uint _1131 = rank(_963 + _1128, _961, is_present(_1033, _1035), words, subgroup);
            rank7 = _1131;
        }
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1036 < 256u)
    {
        uint _1141 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1036), 1024u)], memory_order_relaxed);
        here0 += _1141;
        uint _1147 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1036), 1024u)], memory_order_relaxed);
        here0 += _1147;
        uint _1153 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1036), 1024u)], memory_order_relaxed);
        here0 += _1153;
        uint _1159 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1036), 1024u)], memory_order_relaxed);
        here0 += _1159;
        lower_put(_1036, uint2(here0, _1040), lower_level0);
    }
    if (_1041 < 256u)
    {
        uint _1171 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1041), 1024u)], memory_order_relaxed);
        here1 += _1171;
        uint _1177 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1041), 1024u)], memory_order_relaxed);
        here1 += _1177;
        uint _1183 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1041), 1024u)], memory_order_relaxed);
        here1 += _1183;
        uint _1189 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1041), 1024u)], memory_order_relaxed);
        here1 += _1189;
        lower_put(_1041, uint2(here1, _1045), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1036 < 256u)
    {
        uint2 _1198 = lower_before(_1036, lower_level0, lower_level1);
        shifts[min(_1036, 255u)] = ((_1198.y + _1038) - here0) - _1198.x;
        uint _1210 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1036), 1024u)], memory_order_relaxed);
        uint _1214 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1036), 1024u)], memory_order_relaxed);
        uint _1218 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1036), 1024u)], memory_order_relaxed);
        uint _1222 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1036), 1024u)], memory_order_relaxed);
        slot_1 = _1198.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1036), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1210;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1036), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1214;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1036), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1218;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1036), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1222;
    }
    if (_1041 < 256u)
    {
        uint2 _1251 = lower_before(_1041, lower_level0, lower_level1);
        shifts[min(_1041, 255u)] = ((_1251.y + _1043) - here1) - _1251.x;
        uint _1263 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1041), 1024u)], memory_order_relaxed);
        uint _1267 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1041), 1024u)], memory_order_relaxed);
        uint _1271 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1041), 1024u)], memory_order_relaxed);
        uint _1275 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1041), 1024u)], memory_order_relaxed);
        slot = _1251.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1041), 1024u)], slot, memory_order_relaxed);
        slot += _1263;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1041), 1024u)], slot, memory_order_relaxed);
        slot += _1267;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1041), 1024u)], slot, memory_order_relaxed);
        slot += _1271;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1041), 1024u)], slot, memory_order_relaxed);
        slot += _1275;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1305 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_972, buffer3)), 1024u)], memory_order_relaxed);
    uint _1306 = rank0;
    bool _1308 = is_present(_970, _972);
    uint _1314 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_981, buffer3)), 1024u)], memory_order_relaxed);
    uint _1315 = rank1;
    bool _1317 = is_present(_979, _981);
    uint _1323 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_990, buffer3)), 1024u)], memory_order_relaxed);
    uint _1324 = rank2;
    bool _1326 = is_present(_988, _990);
    uint _1332 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_999, buffer3)), 1024u)], memory_order_relaxed);
    uint _1333 = rank3;
    bool _1335 = is_present(_997, _999);
    uint _1341 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_1008, buffer3)), 1024u)], memory_order_relaxed);
    uint _1342 = rank4;
    bool _1344 = is_present(_1006, _1008);
    uint _1350 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_1017, buffer3)), 1024u)], memory_order_relaxed);
    uint _1351 = rank5;
    bool _1353 = is_present(_1015, _1017);
    uint _1359 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_1026, buffer3)), 1024u)], memory_order_relaxed);
    uint _1360 = rank6;
    bool _1362 = is_present(_1024, _1026);
    uint _1368 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_963 + digit(_1035, buffer3)), 1024u)], memory_order_relaxed);
    uint _1369 = rank7;
    bool _1371 = is_present(_1033, _1035);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1308 ? (_1305 + _1306) : 1024u), 1024u)], uint(_972), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1317 ? (_1314 + _1315) : 1024u), 1024u)], uint(_981), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1326 ? (_1323 + _1324) : 1024u), 1024u)], uint(_990), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1335 ? (_1332 + _1333) : 1024u), 1024u)], uint(_999), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1344 ? (_1341 + _1342) : 1024u), 1024u)], uint(_1008), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1353 ? (_1350 + _1351) : 1024u), 1024u)], uint(_1017), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1362 ? (_1359 + _1360) : 1024u), 1024u)], uint(_1026), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1371 ? (_1368 + _1369) : 1024u), 1024u)], uint(_1035), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1400 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1024u)], memory_order_relaxed);
    sorted_key0 = int(_1400);
    uint _1405 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1024u)], memory_order_relaxed);
    sorted_key1 = int(_1405);
    uint _1410 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1024u)], memory_order_relaxed);
    sorted_key2 = int(_1410);
    uint _1415 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1024u)], memory_order_relaxed);
    sorted_key3 = int(_1415);
    uint _1420 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 512u), 1024u)], memory_order_relaxed);
    sorted_key4 = int(_1420);
    uint _1425 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 640u), 1024u)], memory_order_relaxed);
    sorted_key5 = int(_1425);
    uint _1430 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 768u), 1024u)], memory_order_relaxed);
    sorted_key6 = int(_1430);
    uint _1435 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 896u), 1024u)], memory_order_relaxed);
    sorted_key7 = int(_1435);
    uint2 _1437 = lower_total(0u, lower_level2);
    uint _1440 = thread0 + 0u;
    uint _1442 = digit(sorted_key0, buffer3);
    place(_948, (_1440 < _1437.x) ? (shifts[min(_1442, 255u)] + _1440) : 4294967295u, sorted_key0, buffer1);
    uint _1454 = thread0 + 128u;
    uint _1456 = digit(sorted_key1, buffer3);
    place(_948, (_1454 < _1437.x) ? (shifts[min(_1456, 255u)] + _1454) : 4294967295u, sorted_key1, buffer1);
    uint _1468 = thread0 + 256u;
    uint _1470 = digit(sorted_key2, buffer3);
    place(_948, (_1468 < _1437.x) ? (shifts[min(_1470, 255u)] + _1468) : 4294967295u, sorted_key2, buffer1);
    uint _1482 = thread0 + 384u;
    uint _1484 = digit(sorted_key3, buffer3);
    place(_948, (_1482 < _1437.x) ? (shifts[min(_1484, 255u)] + _1482) : 4294967295u, sorted_key3, buffer1);
    uint _1496 = thread0 + 512u;
    uint _1498 = digit(sorted_key4, buffer3);
    place(_948, (_1496 < _1437.x) ? (shifts[min(_1498, 255u)] + _1496) : 4294967295u, sorted_key4, buffer1);
    uint _1510 = thread0 + 640u;
    uint _1512 = digit(sorted_key5, buffer3);
    place(_948, (_1510 < _1437.x) ? (shifts[min(_1512, 255u)] + _1510) : 4294967295u, sorted_key5, buffer1);
    uint _1524 = thread0 + 768u;
    uint _1526 = digit(sorted_key6, buffer3);
    place(_948, (_1524 < _1437.x) ? (shifts[min(_1526, 255u)] + _1524) : 4294967295u, sorted_key6, buffer1);
    uint _1538 = thread0 + 896u;
    uint _1540 = digit(sorted_key7, buffer3);
    place(_948, (_1538 < _1437.x) ? (shifts[min(_1540, 255u)] + _1538) : 4294967295u, sorted_key7, buffer1);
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
