// Generated from kernels/wgsl/radix_move.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: d810a366d1695508e216533dea8aace587f0889260d8efcc6cd995a858a9b386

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
    uint _758 = key_address(row, column);
    return unpack_bytes(buffer2._m0[naga_div(_758, 4u)] >> (naga_mod(_758, 4u) * 8u)).x;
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
    bool _602 = false;
    votes = spvSubgroupBallot(present);
    votes &= (spvSubgroupBallot((counter & 1u) != 0u) ^ uint4(((counter & 1u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 2u) != 0u) ^ uint4(((counter & 2u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 4u) != 0u) ^ uint4(((counter & 4u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 8u) != 0u) ^ uint4(((counter & 8u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 16u) != 0u) ^ uint4(((counter & 16u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 32u) != 0u) ^ uint4(((counter & 32u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 64u) != 0u) ^ uint4(((counter & 64u) != 0u) ? 0u : 4294967295u));
    votes &= (spvSubgroupBallot((counter & 128u) != 0u) ^ uint4(((counter & 128u) != 0u) ? 0u : 4294967295u));
    uint2 _694 = select(votes.xy, votes.zw, bool2(subgroup.lane >= 64u));
    uint _702 = (naga_mod(subgroup.lane, 64u) >= 32u) ? _694.y : _694.x;
    uint _704 = naga_mod(spvFindUMSB(_702), 32u);
    if (present)
    {
        _602 = lane == _704;
    }
    else
    {
        _602 = false;
    }
    if (_602)
    {
        uint _714 = atomic_fetch_add_explicit((threadgroup atomic_uint*)&words[min(counter, 1024u)], popcount(_702), memory_order_relaxed);
        taken = _714;
    }
    return spvSubgroupShuffle(taken, (subgroup.lane - lane) + _704) + popcount(_702 & ((1u << lane) - 1u));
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
        uint _201 = lower_at(run * 16u);
        uint2 _205 = lower_level0[min((_201 + 0u), 271u)];
        uint2 _209 = lower_level0[min((_201 + 1u), 271u)];
        uint2 _213 = lower_level0[min((_201 + 2u), 271u)];
        uint2 _217 = lower_level0[min((_201 + 3u), 271u)];
        uint2 _221 = lower_level0[min((_201 + 4u), 271u)];
        uint2 _225 = lower_level0[min((_201 + 5u), 271u)];
        uint2 _229 = lower_level0[min((_201 + 6u), 271u)];
        uint2 _233 = lower_level0[min((_201 + 7u), 271u)];
        uint2 _237 = lower_level0[min((_201 + 8u), 271u)];
        uint2 _241 = lower_level0[min((_201 + 9u), 271u)];
        uint2 _245 = lower_level0[min((_201 + 10u), 271u)];
        uint2 _249 = lower_level0[min((_201 + 11u), 271u)];
        uint2 _253 = lower_level0[min((_201 + 12u), 271u)];
        uint2 _257 = lower_level0[min((_201 + 13u), 271u)];
        uint2 _261 = lower_level0[min((_201 + 14u), 271u)];
        uint2 _265 = lower_level0[min((_201 + 15u), 271u)];
        total = uint2(0u);
        lower_level0[min((_201 + 0u), 271u)] = total;
        total += _205;
        lower_level0[min((_201 + 1u), 271u)] = total;
        total += _209;
        lower_level0[min((_201 + 2u), 271u)] = total;
        total += _213;
        lower_level0[min((_201 + 3u), 271u)] = total;
        total += _217;
        lower_level0[min((_201 + 4u), 271u)] = total;
        total += _221;
        lower_level0[min((_201 + 5u), 271u)] = total;
        total += _225;
        lower_level0[min((_201 + 6u), 271u)] = total;
        total += _229;
        lower_level0[min((_201 + 7u), 271u)] = total;
        total += _233;
        lower_level0[min((_201 + 8u), 271u)] = total;
        total += _237;
        lower_level0[min((_201 + 9u), 271u)] = total;
        total += _241;
        lower_level0[min((_201 + 10u), 271u)] = total;
        total += _245;
        lower_level0[min((_201 + 11u), 271u)] = total;
        total += _249;
        lower_level0[min((_201 + 12u), 271u)] = total;
        total += _253;
        lower_level0[min((_201 + 13u), 271u)] = total;
        total += _257;
        lower_level0[min((_201 + 14u), 271u)] = total;
        total += _261;
        lower_level0[min((_201 + 15u), 271u)] = total;
        total += _265;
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
        uint _392 = lower_at(run_1 * 16u);
        uint2 _396 = lower_level1[min((_392 + 0u), 16u)];
        uint2 _400 = lower_level1[min((_392 + 1u), 16u)];
        uint2 _404 = lower_level1[min((_392 + 2u), 16u)];
        uint2 _408 = lower_level1[min((_392 + 3u), 16u)];
        uint2 _412 = lower_level1[min((_392 + 4u), 16u)];
        uint2 _416 = lower_level1[min((_392 + 5u), 16u)];
        uint2 _420 = lower_level1[min((_392 + 6u), 16u)];
        uint2 _424 = lower_level1[min((_392 + 7u), 16u)];
        uint2 _428 = lower_level1[min((_392 + 8u), 16u)];
        uint2 _432 = lower_level1[min((_392 + 9u), 16u)];
        uint2 _436 = lower_level1[min((_392 + 10u), 16u)];
        uint2 _440 = lower_level1[min((_392 + 11u), 16u)];
        uint2 _444 = lower_level1[min((_392 + 12u), 16u)];
        uint2 _448 = lower_level1[min((_392 + 13u), 16u)];
        uint2 _452 = lower_level1[min((_392 + 14u), 16u)];
        uint2 _456 = lower_level1[min((_392 + 15u), 16u)];
        total_1 = uint2(0u);
        lower_level1[min((_392 + 0u), 16u)] = total_1;
        total_1 += _396;
        lower_level1[min((_392 + 1u), 16u)] = total_1;
        total_1 += _400;
        lower_level1[min((_392 + 2u), 16u)] = total_1;
        total_1 += _404;
        lower_level1[min((_392 + 3u), 16u)] = total_1;
        total_1 += _408;
        lower_level1[min((_392 + 4u), 16u)] = total_1;
        total_1 += _412;
        lower_level1[min((_392 + 5u), 16u)] = total_1;
        total_1 += _416;
        lower_level1[min((_392 + 6u), 16u)] = total_1;
        total_1 += _420;
        lower_level1[min((_392 + 7u), 16u)] = total_1;
        total_1 += _424;
        lower_level1[min((_392 + 8u), 16u)] = total_1;
        total_1 += _428;
        lower_level1[min((_392 + 9u), 16u)] = total_1;
        total_1 += _432;
        lower_level1[min((_392 + 10u), 16u)] = total_1;
        total_1 += _436;
        lower_level1[min((_392 + 11u), 16u)] = total_1;
        total_1 += _440;
        lower_level1[min((_392 + 12u), 16u)] = total_1;
        total_1 += _444;
        lower_level1[min((_392 + 13u), 16u)] = total_1;
        total_1 += _448;
        lower_level1[min((_392 + 14u), 16u)] = total_1;
        total_1 += _452;
        lower_level1[min((_392 + 15u), 16u)] = total_1;
        total_1 += _456;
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
    uint4 _820 = (uint4(x) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
    return ((_820.x | _820.y) | _820.z) | _820.w;
}

static inline __attribute__((always_inline))
void store_at(uint at, int value, device _54& buffer1)
{
    uint _839 = naga_mod(at, 4u) * 8u;
    uint _842 = atomic_load_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], memory_order_relaxed);
    uint _853 = atomic_fetch_xor_explicit((device atomic_uint*)&buffer1._m0[naga_div(at, 4u)], (((_842 >> _839) ^ uint2(pack_bytes(int4(value))).x) & 255u) << _839, memory_order_relaxed);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, int value, device _54& buffer1)
{
    bool _871 = false;
    if (row < 2u)
    {
        _871 = column < 2100u;
    }
    else
    {
        _871 = false;
    }
    if (_871)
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
    uint _958 = naga_div(group, 3u);
    uint _959 = naga_mod(group, 3u);
    uint _962 = min(subgroup.width, 32u);
    uint _970 = (subgroup.id * subgroup.width) + subgroup.lane;
    uint _971 = naga_mod(_970, _962);
    uint _973 = naga_div(_970, 32u) * 256u;
    uint _980 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (0u * _962)) + _971;
    int _982 = key(_958, min(_980, 2099u), buffer2);
    uint _989 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (1u * _962)) + _971;
    int _991 = key(_958, min(_989, 2099u), buffer2);
    uint _998 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (2u * _962)) + _971;
    int _1000 = key(_958, min(_998, 2099u), buffer2);
    uint _1007 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (3u * _962)) + _971;
    int _1009 = key(_958, min(_1007, 2099u), buffer2);
    uint _1016 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (4u * _962)) + _971;
    int _1018 = key(_958, min(_1016, 2099u), buffer2);
    uint _1025 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (5u * _962)) + _971;
    int _1027 = key(_958, min(_1025, 2099u), buffer2);
    uint _1034 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (6u * _962)) + _971;
    int _1036 = key(_958, min(_1034, 2099u), buffer2);
    uint _1043 = (((_959 * 1024u) + ((_970 - _971) * 8u)) + (7u * _962)) + _971;
    int _1045 = key(_958, min(_1043, 2099u), buffer2);
    uint _1046 = thread0 + 0u;
    uint _1048 = counted(_958, min(_1046, 255u), _959, buffer0);
    uint _1050 = counted(_958, min(_1046, 255u), 2u, buffer0);
    uint _1051 = thread0 + 128u;
    uint _1053 = counted(_958, min(_1051, 255u), _959, buffer0);
    uint _1055 = counted(_958, min(_1051, 255u), 2u, buffer0);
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
        if (!(turn < naga_div(32u, _962)))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (naga_div(naga_mod(_970, 32u), _962) == turn)
        {
            uint _1110 = digit(_982, buffer3);
            uint _1113 = rank(_973 + _1110, _971, is_present(_980, _982), words, subgroup);
            rank0 = _1113;
            uint _1114 = digit(_991, buffer3);
            uint _1117 = rank(_973 + _1114, _971, is_present(_989, _991), words, subgroup);
            rank1 = _1117;
            uint _1118 = digit(_1000, buffer3);
            uint _1121 = rank(_973 + _1118, _971, is_present(_998, _1000), words, subgroup);
            rank2 = _1121;
            uint _1122 = digit(_1009, buffer3);
            uint _1125 = rank(_973 + _1122, _971, is_present(_1007, _1009), words, subgroup);
            rank3 = _1125;
            uint _1126 = digit(_1018, buffer3);
            uint _1129 = rank(_973 + _1126, _971, is_present(_1016, _1018), words, subgroup);
            rank4 = _1129;
            uint _1130 = digit(_1027, buffer3);
            uint _1133 = rank(_973 + _1130, _971, is_present(_1025, _1027), words, subgroup);
            rank5 = _1133;
            uint _1134 = digit(_1036, buffer3);
            uint _1137 = rank(_973 + _1134, _971, is_present(_1034, _1036), words, subgroup);
            rank6 = _1137;
            uint _1138 = digit(_1045, buffer3);
            uint _1141 = rank(_973 + _1138, _971, is_present(_1043, _1045), words, subgroup);
            rank7 = _1141;
        }
        turn++;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_1046 < 256u)
    {
        uint _1151 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1046), 1024u)], memory_order_relaxed);
        here0 += _1151;
        uint _1157 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1046), 1024u)], memory_order_relaxed);
        here0 += _1157;
        uint _1163 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1046), 1024u)], memory_order_relaxed);
        here0 += _1163;
        uint _1169 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1046), 1024u)], memory_order_relaxed);
        here0 += _1169;
        lower_put(_1046, uint2(here0, _1050), lower_level0);
    }
    if (_1051 < 256u)
    {
        uint _1181 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1024u)], memory_order_relaxed);
        here1 += _1181;
        uint _1187 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1024u)], memory_order_relaxed);
        here1 += _1187;
        uint _1193 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1051), 1024u)], memory_order_relaxed);
        here1 += _1193;
        uint _1199 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1051), 1024u)], memory_order_relaxed);
        here1 += _1199;
        lower_put(_1051, uint2(here1, _1055), lower_level0);
    }
    lower_scan(thread0, lower_level0, lower_level1, lower_level2);
    if (_1046 < 256u)
    {
        uint2 _1208 = lower_before(_1046, lower_level0, lower_level1);
        shifts[min(_1046, 255u)] = ((_1208.y + _1048) - here0) - _1208.x;
        uint _1220 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1046), 1024u)], memory_order_relaxed);
        uint _1224 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1046), 1024u)], memory_order_relaxed);
        uint _1228 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1046), 1024u)], memory_order_relaxed);
        uint _1232 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1046), 1024u)], memory_order_relaxed);
        slot_1 = _1208.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1046), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1220;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1046), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1224;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1046), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1228;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1046), 1024u)], slot_1, memory_order_relaxed);
        slot_1 += _1232;
    }
    if (_1051 < 256u)
    {
        uint2 _1261 = lower_before(_1051, lower_level0, lower_level1);
        shifts[min(_1051, 255u)] = ((_1261.y + _1053) - here1) - _1261.x;
        uint _1273 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1024u)], memory_order_relaxed);
        uint _1277 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1024u)], memory_order_relaxed);
        uint _1281 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((512u + _1051), 1024u)], memory_order_relaxed);
        uint _1285 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((768u + _1051), 1024u)], memory_order_relaxed);
        slot = _1261.x;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((0u + _1051), 1024u)], slot, memory_order_relaxed);
        slot += _1273;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((256u + _1051), 1024u)], slot, memory_order_relaxed);
        slot += _1277;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((512u + _1051), 1024u)], slot, memory_order_relaxed);
        slot += _1281;
        atomic_store_explicit((threadgroup atomic_uint*)&words[min((768u + _1051), 1024u)], slot, memory_order_relaxed);
        slot += _1285;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1315 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_982, buffer3)), 1024u)], memory_order_relaxed);
    uint _1316 = rank0;
    bool _1318 = is_present(_980, _982);
    uint _1324 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_991, buffer3)), 1024u)], memory_order_relaxed);
    uint _1325 = rank1;
    bool _1327 = is_present(_989, _991);
    uint _1333 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1000, buffer3)), 1024u)], memory_order_relaxed);
    uint _1334 = rank2;
    bool _1336 = is_present(_998, _1000);
    uint _1342 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1009, buffer3)), 1024u)], memory_order_relaxed);
    uint _1343 = rank3;
    bool _1345 = is_present(_1007, _1009);
    uint _1351 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1018, buffer3)), 1024u)], memory_order_relaxed);
    uint _1352 = rank4;
    bool _1354 = is_present(_1016, _1018);
    uint _1360 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1027, buffer3)), 1024u)], memory_order_relaxed);
    uint _1361 = rank5;
    bool _1363 = is_present(_1025, _1027);
    uint _1369 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1036, buffer3)), 1024u)], memory_order_relaxed);
    uint _1370 = rank6;
    bool _1372 = is_present(_1034, _1036);
    uint _1378 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((_973 + digit(_1045, buffer3)), 1024u)], memory_order_relaxed);
    uint _1379 = rank7;
    bool _1381 = is_present(_1043, _1045);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1318 ? (_1315 + _1316) : 1024u), 1024u)], uint(_982), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1327 ? (_1324 + _1325) : 1024u), 1024u)], uint(_991), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1336 ? (_1333 + _1334) : 1024u), 1024u)], uint(_1000), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1345 ? (_1342 + _1343) : 1024u), 1024u)], uint(_1009), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1354 ? (_1351 + _1352) : 1024u), 1024u)], uint(_1018), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1363 ? (_1360 + _1361) : 1024u), 1024u)], uint(_1027), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1372 ? (_1369 + _1370) : 1024u), 1024u)], uint(_1036), memory_order_relaxed);
    atomic_store_explicit((threadgroup atomic_uint*)&words[min((_1381 ? (_1378 + _1379) : 1024u), 1024u)], uint(_1045), memory_order_relaxed);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _1410 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 0u), 1024u)], memory_order_relaxed);
    sorted_key0 = int(_1410);
    uint _1415 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 128u), 1024u)], memory_order_relaxed);
    sorted_key1 = int(_1415);
    uint _1420 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 256u), 1024u)], memory_order_relaxed);
    sorted_key2 = int(_1420);
    uint _1425 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 384u), 1024u)], memory_order_relaxed);
    sorted_key3 = int(_1425);
    uint _1430 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 512u), 1024u)], memory_order_relaxed);
    sorted_key4 = int(_1430);
    uint _1435 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 640u), 1024u)], memory_order_relaxed);
    sorted_key5 = int(_1435);
    uint _1440 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 768u), 1024u)], memory_order_relaxed);
    sorted_key6 = int(_1440);
    uint _1445 = atomic_load_explicit((threadgroup atomic_uint*)&words[min((thread0 + 896u), 1024u)], memory_order_relaxed);
    sorted_key7 = int(_1445);
    uint2 _1447 = lower_total(0u, lower_level2);
    uint _1450 = thread0 + 0u;
    uint _1452 = digit(sorted_key0, buffer3);
    place(_958, (_1450 < _1447.x) ? (shifts[min(_1452, 255u)] + _1450) : 4294967295u, sorted_key0, buffer1);
    uint _1464 = thread0 + 128u;
    uint _1466 = digit(sorted_key1, buffer3);
    place(_958, (_1464 < _1447.x) ? (shifts[min(_1466, 255u)] + _1464) : 4294967295u, sorted_key1, buffer1);
    uint _1478 = thread0 + 256u;
    uint _1480 = digit(sorted_key2, buffer3);
    place(_958, (_1478 < _1447.x) ? (shifts[min(_1480, 255u)] + _1478) : 4294967295u, sorted_key2, buffer1);
    uint _1492 = thread0 + 384u;
    uint _1494 = digit(sorted_key3, buffer3);
    place(_958, (_1492 < _1447.x) ? (shifts[min(_1494, 255u)] + _1492) : 4294967295u, sorted_key3, buffer1);
    uint _1506 = thread0 + 512u;
    uint _1508 = digit(sorted_key4, buffer3);
    place(_958, (_1506 < _1447.x) ? (shifts[min(_1508, 255u)] + _1506) : 4294967295u, sorted_key4, buffer1);
    uint _1520 = thread0 + 640u;
    uint _1522 = digit(sorted_key5, buffer3);
    place(_958, (_1520 < _1447.x) ? (shifts[min(_1522, 255u)] + _1520) : 4294967295u, sorted_key5, buffer1);
    uint _1534 = thread0 + 768u;
    uint _1536 = digit(sorted_key6, buffer3);
    place(_958, (_1534 < _1447.x) ? (shifts[min(_1536, 255u)] + _1534) : 4294967295u, sorted_key6, buffer1);
    uint _1548 = thread0 + 896u;
    uint _1550 = digit(sorted_key7, buffer3);
    place(_958, (_1548 < _1447.x) ? (shifts[min(_1550, 255u)] + _1548) : 4294967295u, sorted_key7, buffer1);
}

kernel void main0(const device _51& buffer0 [[buffer(0)]], device _54& buffer1 [[buffer(1)]], const device _48& buffer2 [[buffer(2)]], const device _32& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]], uint gl_SubgroupID [[simdgroup_index_in_threadgroup]], uint gl_SubgroupSize [[thread_execution_width]], uint gl_SubgroupInvocationID [[thread_index_in_simdgroup]])
{
    threadgroup uint words[1025];
    threadgroup uint shifts[256];
    threadgroup uint2 lower_level0[272];
    threadgroup uint2 lower_level1[17];
    threadgroup uint2 lower_level2[1];
    Subgroup subgroup = Subgroup{ 0u, 0u, 0u };
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    subgroup = Subgroup{ gl_SubgroupID, gl_SubgroupSize, gl_SubgroupInvocationID };
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, words, shifts, lower_level0, lower_level1, lower_level2, subgroup, buffer2, buffer0, buffer1);
}
