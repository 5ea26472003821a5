// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 187c42698b5a660fe37819601be8743a85086948b9bdb21598aee5b3fa26c3c5

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct right_Fetched
{
    uint word;
    uint shift;
    int4 step0;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _28
{
    int _m0[1];
};

struct _31
{
    uint _m0[1];
};

struct _34
{
    int _m0[1];
};

struct _39
{
    int _m0[1];
};

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint2 left_row(uint batch, uint row)
{
    return uint2(batch, row);
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return (0u + (row * 261u)) + (k * 1u);
}

static inline __attribute__((always_inline))
int left_lane(uint batch, uint row, uint k, const device _28& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
int4 left_fetch(uint batch, uint row, uint k, const device _28& buffer0)
{
    return int4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 260u), buffer0), left_lane(batch, row, min((k + 2u), 260u), buffer0), left_lane(batch, row, min((k + 3u), 260u), buffer0));
}

static inline __attribute__((always_inline))
int4 left_quad(uint2 row, uint k, const device _28& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
int4 load_left(uint2 row, uint k, const device _28& buffer0)
{
    int4 value = int4(0);
    if (k < 261u)
    {
        value = left_quad(row, k, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
uint words_address(uint batch, uint k, uint word)
{
    return (0u + (k * 9u)) + (word * 1u);
}

static inline __attribute__((always_inline))
uint words_fetch(uint batch, uint k, uint word, const device _31& buffer1)
{
    return buffer1._m0[words_address(batch, k, word)];
}

static inline __attribute__((always_inline))
uint words(uint batch, uint k, uint word, const device _31& buffer1)
{
    return words_fetch(batch, k, word, buffer1);
}

static inline __attribute__((always_inline))
uint step0_operand_address(uint batch, uint k, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
int step0_operand_lane(uint batch, uint k, uint column, const device _34& buffer2)
{
    return buffer2._m0[step0_operand_address(batch, k, column)];
}

static inline __attribute__((always_inline))
int4 step0_operand_fetch(uint batch, uint k, uint column, const device _34& buffer2)
{
    return int4(step0_operand_lane(batch, k, column, buffer2), step0_operand_lane(batch, k, min((column + 1u), 34u), buffer2), step0_operand_lane(batch, k, min((column + 2u), 34u), buffer2), step0_operand_lane(batch, k, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
int4 step0_operand(uint batch, uint k, uint column, const device _34& buffer2)
{
    return step0_operand_fetch(batch, k, column, buffer2);
}

static inline __attribute__((always_inline))
right_Fetched right_fetch(uint batch, uint k, uint column, const device _31& buffer1, const device _34& buffer2)
{
    return right_Fetched{ words(batch, k, naga_div(column, 4u), buffer1), naga_mod(column, 4u) * 8u, step0_operand(batch, k, column, buffer2) };
}

static inline __attribute__((always_inline))
right_Fetched load_right(uint batch, uint k, uint column, const device _31& buffer1, const device _34& buffer2)
{
    right_Fetched value = right_Fetched{ 0u, 0u, int4(0) };
    if (k < 261u)
    {
        value = right_fetch(batch, k, min(column, 32u), buffer1, buffer2);
    }
    return value;
}

static inline __attribute__((always_inline))
int4 left_unpack(int4 held)
{
    return held;
}

static inline __attribute__((always_inline))
int4 left_values(int4 held, uint k)
{
    return select(int4(0), left_unpack(held), (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(261u));
}

static inline __attribute__((always_inline))
int4 right_unpack(right_Fetched held)
{
    int4 value = int4(0);
    value = int4(uint4(held.word) << (uint4(24u - held.shift) - uint4(0u, 8u, 16u, 24u))) >> int4(uint4(24u));
    value -= held.step0;
    return value;
}

static inline __attribute__((always_inline))
int4 multiply_add(int4 a, int4 b, int4 c)
{
    return (a * b) + c;
}

static inline __attribute__((always_inline))
int finish_lane(int carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
int4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, int4 carried0)
{
    return int4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, int value, device _39& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, int4 value, device _39& buffer3)
{
    bool _361 = false;
    bool _364 = false;
    if (batch < 1u)
    {
        _361 = row < 33u;
    }
    else
    {
        _361 = false;
    }
    if (_361)
    {
        _364 = column < 35u;
    }
    else
    {
        _364 = false;
    }
    if (_364)
    {
        store_at(store_address(layer, batch, row, column), value.x, buffer3);
        if ((column + 1u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 1u), 34u)), value.y, buffer3);
        }
        if ((column + 2u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 2u), 34u)), value.z, buffer3);
        }
        if ((column + 3u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 3u), 34u)), value.w, buffer3);
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup int (&turned)[544], const device _28& buffer0, const device _31& buffer1, const device _34& buffer2, threadgroup int4 (&tiles)[128], device _39& buffer3)
{
    right_Fetched next_right0 = right_Fetched{ 0u, 0u, int4(0) };
    int4 sum3_0 = int4(0);
    int4 sum0_0 = int4(0);
    right_Fetched next_right64 = right_Fetched{ 0u, 0u, int4(0) };
    int4 next_left0 = int4(0);
    int4 sum1_0 = int4(0);
    int4 next_left64 = int4(0);
    int4 sum2_0 = int4(0);
    uint2 loop_bound = uint2(4294967295u);
    uint _506 = naga_mod(group, 2u);
    uint _507 = _506 * 32u;
    uint _509 = naga_mod(naga_div(group, 2u), 2u);
    uint _510 = _509 * 32u;
    uint _511 = naga_mod(thread0, 2u);
    uint _513 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _515 = _511 + (_513 * 2u);
    uint _517 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _519 = naga_mod(naga_div(thread0, 16u), 4u);
    uint _521 = _517 + (_519 * 2u);
    uint2 _526 = left_row(0u, min((_510 + naga_div(thread0 + 0u, 4u)), 32u));
    uint2 _531 = left_row(0u, min((_510 + naga_div(thread0 + 64u, 4u)), 32u));
    next_left0 = load_left(_526, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
    next_left64 = load_left(_531, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
    uint _548 = thread0 + 0u;
    next_right0 = load_right(0u, 0u + naga_div(_548, 8u), _507 + (naga_mod(_548, 8u) * 4u), buffer1, buffer2);
    uint _557 = thread0 + 64u;
    next_right64 = load_right(0u, 0u + naga_div(_557, 8u), _507 + (naga_mod(_557, 8u) * 4u), buffer1, buffer2);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 261u))
        {
            break;
        }
        uint _592 = thread0 + 0u;
        int4 _598 = left_values(next_left0, k + (naga_mod(_592, 4u) * 4u));
        uint _602 = (naga_mod(_592, 4u) * 136u) + naga_div(_592, 4u);
        turned[min((_602 + 0u), 543u)] = _598.x;
        turned[min((_602 + 32u), 543u)] = _598.y;
        turned[min((_602 + 64u), 543u)] = _598.z;
        turned[min((_602 + 96u), 543u)] = _598.w;
        uint _623 = thread0 + 64u;
        int4 _629 = left_values(next_left64, k + (naga_mod(_623, 4u) * 4u));
        uint _633 = (naga_mod(_623, 4u) * 136u) + naga_div(_623, 4u);
        turned[min((_633 + 0u), 543u)] = _629.x;
        turned[min((_633 + 32u), 543u)] = _629.y;
        turned[min((_633 + 64u), 543u)] = _629.z;
        turned[min((_633 + 96u), 543u)] = _629.w;
        tiles[min((0u + (thread0 + 0u)), 127u)] = right_unpack(next_right0);
        tiles[min((0u + (thread0 + 64u)), 127u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 261u)
        {
            next_left0 = load_left(_526, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
            next_left64 = load_left(_531, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
            uint _694 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 16u) + naga_div(_694, 8u), _507 + (naga_mod(_694, 8u) * 4u), buffer1, buffer2);
            uint _705 = thread0 + 64u;
            next_right64 = load_right(0u, (k + 16u) + naga_div(_705, 8u), _507 + (naga_mod(_705, 8u) * 4u), buffer1, buffer2);
        }
        uint _716 = (0u + (0u * 128u)) + _515;
        uint _717 = 4u * _521;
        uint _721 = min((_716 + 0u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 0u), 543u)]), tiles[_721], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 1u), 543u)]), tiles[_721], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 2u), 543u)]), tiles[_721], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 3u), 543u)]), tiles[_721], sum3_0);
        uint _755 = min((_716 + 8u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 32u), 543u)]), tiles[_755], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 33u), 543u)]), tiles[_755], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 34u), 543u)]), tiles[_755], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 35u), 543u)]), tiles[_755], sum3_0);
        uint _789 = min((_716 + 16u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 64u), 543u)]), tiles[_789], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 65u), 543u)]), tiles[_789], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 66u), 543u)]), tiles[_789], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 67u), 543u)]), tiles[_789], sum3_0);
        uint _823 = min((_716 + 24u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 96u), 543u)]), tiles[_823], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 97u), 543u)]), tiles[_823], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 98u), 543u)]), tiles[_823], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 99u), 543u)]), tiles[_823], sum3_0);
        uint _857 = min((_716 + 32u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 136u), 543u)]), tiles[_857], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 137u), 543u)]), tiles[_857], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 138u), 543u)]), tiles[_857], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 139u), 543u)]), tiles[_857], sum3_0);
        uint _891 = min((_716 + 40u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 168u), 543u)]), tiles[_891], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 169u), 543u)]), tiles[_891], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 170u), 543u)]), tiles[_891], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 171u), 543u)]), tiles[_891], sum3_0);
        uint _925 = min((_716 + 48u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 200u), 543u)]), tiles[_925], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 201u), 543u)]), tiles[_925], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 202u), 543u)]), tiles[_925], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 203u), 543u)]), tiles[_925], sum3_0);
        uint _959 = min((_716 + 56u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 232u), 543u)]), tiles[_959], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 233u), 543u)]), tiles[_959], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 234u), 543u)]), tiles[_959], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 235u), 543u)]), tiles[_959], sum3_0);
        uint _993 = min((_716 + 64u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 272u), 543u)]), tiles[_993], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 273u), 543u)]), tiles[_993], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 274u), 543u)]), tiles[_993], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 275u), 543u)]), tiles[_993], sum3_0);
        uint _1027 = min((_716 + 72u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 304u), 543u)]), tiles[_1027], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 305u), 543u)]), tiles[_1027], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 306u), 543u)]), tiles[_1027], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 307u), 543u)]), tiles[_1027], sum3_0);
        uint _1061 = min((_716 + 80u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 336u), 543u)]), tiles[_1061], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 337u), 543u)]), tiles[_1061], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 338u), 543u)]), tiles[_1061], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 339u), 543u)]), tiles[_1061], sum3_0);
        uint _1095 = min((_716 + 88u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 368u), 543u)]), tiles[_1095], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 369u), 543u)]), tiles[_1095], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 370u), 543u)]), tiles[_1095], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 371u), 543u)]), tiles[_1095], sum3_0);
        uint _1129 = min((_716 + 96u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 408u), 543u)]), tiles[_1129], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 409u), 543u)]), tiles[_1129], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 410u), 543u)]), tiles[_1129], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 411u), 543u)]), tiles[_1129], sum3_0);
        uint _1163 = min((_716 + 104u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 440u), 543u)]), tiles[_1163], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 441u), 543u)]), tiles[_1163], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 442u), 543u)]), tiles[_1163], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 443u), 543u)]), tiles[_1163], sum3_0);
        uint _1197 = min((_716 + 112u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 472u), 543u)]), tiles[_1197], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 473u), 543u)]), tiles[_1197], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 474u), 543u)]), tiles[_1197], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 475u), 543u)]), tiles[_1197], sum3_0);
        uint _1231 = min((_716 + 120u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_717 + 504u), 543u)]), tiles[_1231], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_717 + 505u), 543u)]), tiles[_1231], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_717 + 506u), 543u)]), tiles[_1231], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_717 + 507u), 543u)]), tiles[_1231], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1266 = (_510 + (4u * _521)) + 0u;
    uint _1269 = _507 + (4u * (_515 + 0u));
    uint _1272 = (_510 + (4u * _521)) + 1u;
    uint _1275 = _507 + (4u * (_515 + 0u));
    uint _1278 = (_510 + (4u * _521)) + 2u;
    uint _1281 = _507 + (4u * (_515 + 0u));
    uint _1284 = (_510 + (4u * _521)) + 3u;
    uint _1287 = _507 + (4u * (_515 + 0u));
    store(layer, 0u, _1266, _1269, finish(layer, 0u, _1266, _1269, sum0_0), buffer3);
    store(layer, 0u, _1272, _1275, finish(layer, 0u, _1272, _1275, sum1_0), buffer3);
    store(layer, 0u, _1278, _1281, finish(layer, 0u, _1278, _1281, sum2_0), buffer3);
    store(layer, 0u, _1284, _1287, finish(layer, 0u, _1284, _1287, sum3_0), buffer3);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], const device _34& buffer2 [[buffer(2)]], device _39& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup int turned[544];
    threadgroup int4 tiles[128];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, buffer0, buffer1, buffer2, tiles, buffer3);
}
