// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 4c51becf2723f146bbd5a209b88b45c801f8761d52fcd879b20360e5e8d2fe07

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
    bool _364 = false;
    bool _367 = false;
    if (batch < 1u)
    {
        _364 = row < 33u;
    }
    else
    {
        _364 = false;
    }
    if (_364)
    {
        _367 = column < 35u;
    }
    else
    {
        _367 = false;
    }
    if (_367)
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
    uint _509 = naga_mod(group, 2u);
    uint _510 = _509 * 32u;
    uint _512 = naga_mod(naga_div(group, 2u), 2u);
    uint _513 = _512 * 32u;
    uint _514 = naga_mod(thread0, 2u);
    uint _516 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _518 = _514 + (_516 * 2u);
    uint _520 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _522 = naga_mod(naga_div(thread0, 16u), 4u);
    uint _524 = _520 + (_522 * 2u);
    uint2 _529 = left_row(0u, min((_513 + naga_div(thread0 + 0u, 4u)), 32u));
    uint2 _534 = left_row(0u, min((_513 + naga_div(thread0 + 64u, 4u)), 32u));
    next_left0 = load_left(_529, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
    next_left64 = load_left(_534, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
    uint _551 = thread0 + 0u;
    next_right0 = load_right(0u, 0u + naga_div(_551, 8u), _510 + (naga_mod(_551, 8u) * 4u), buffer1, buffer2);
    uint _560 = thread0 + 64u;
    next_right64 = load_right(0u, 0u + naga_div(_560, 8u), _510 + (naga_mod(_560, 8u) * 4u), buffer1, buffer2);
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
        uint _595 = thread0 + 0u;
        int4 _601 = left_values(next_left0, k + (naga_mod(_595, 4u) * 4u));
        uint _605 = (naga_mod(_595, 4u) * 136u) + naga_div(_595, 4u);
        turned[min((_605 + 0u), 543u)] = _601.x;
        turned[min((_605 + 32u), 543u)] = _601.y;
        turned[min((_605 + 64u), 543u)] = _601.z;
        turned[min((_605 + 96u), 543u)] = _601.w;
        uint _626 = thread0 + 64u;
        int4 _632 = left_values(next_left64, k + (naga_mod(_626, 4u) * 4u));
        uint _636 = (naga_mod(_626, 4u) * 136u) + naga_div(_626, 4u);
        turned[min((_636 + 0u), 543u)] = _632.x;
        turned[min((_636 + 32u), 543u)] = _632.y;
        turned[min((_636 + 64u), 543u)] = _632.z;
        turned[min((_636 + 96u), 543u)] = _632.w;
        tiles[min((0u + (thread0 + 0u)), 127u)] = right_unpack(next_right0);
        tiles[min((0u + (thread0 + 64u)), 127u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 261u)
        {
            next_left0 = load_left(_529, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
            next_left64 = load_left(_534, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
            uint _697 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 16u) + naga_div(_697, 8u), _510 + (naga_mod(_697, 8u) * 4u), buffer1, buffer2);
            uint _708 = thread0 + 64u;
            next_right64 = load_right(0u, (k + 16u) + naga_div(_708, 8u), _510 + (naga_mod(_708, 8u) * 4u), buffer1, buffer2);
        }
        uint _719 = (0u + (0u * 128u)) + _518;
        uint _720 = 4u * _524;
        uint _724 = min((_719 + 0u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 0u), 543u)]), tiles[_724], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 1u), 543u)]), tiles[_724], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 2u), 543u)]), tiles[_724], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 3u), 543u)]), tiles[_724], sum3_0);
        uint _758 = min((_719 + 8u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 32u), 543u)]), tiles[_758], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 33u), 543u)]), tiles[_758], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 34u), 543u)]), tiles[_758], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 35u), 543u)]), tiles[_758], sum3_0);
        uint _792 = min((_719 + 16u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 64u), 543u)]), tiles[_792], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 65u), 543u)]), tiles[_792], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 66u), 543u)]), tiles[_792], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 67u), 543u)]), tiles[_792], sum3_0);
        uint _826 = min((_719 + 24u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 96u), 543u)]), tiles[_826], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 97u), 543u)]), tiles[_826], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 98u), 543u)]), tiles[_826], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 99u), 543u)]), tiles[_826], sum3_0);
        uint _860 = min((_719 + 32u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 136u), 543u)]), tiles[_860], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 137u), 543u)]), tiles[_860], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 138u), 543u)]), tiles[_860], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 139u), 543u)]), tiles[_860], sum3_0);
        uint _894 = min((_719 + 40u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 168u), 543u)]), tiles[_894], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 169u), 543u)]), tiles[_894], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 170u), 543u)]), tiles[_894], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 171u), 543u)]), tiles[_894], sum3_0);
        uint _928 = min((_719 + 48u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 200u), 543u)]), tiles[_928], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 201u), 543u)]), tiles[_928], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 202u), 543u)]), tiles[_928], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 203u), 543u)]), tiles[_928], sum3_0);
        uint _962 = min((_719 + 56u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 232u), 543u)]), tiles[_962], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 233u), 543u)]), tiles[_962], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 234u), 543u)]), tiles[_962], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 235u), 543u)]), tiles[_962], sum3_0);
        uint _996 = min((_719 + 64u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 272u), 543u)]), tiles[_996], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 273u), 543u)]), tiles[_996], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 274u), 543u)]), tiles[_996], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 275u), 543u)]), tiles[_996], sum3_0);
        uint _1030 = min((_719 + 72u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 304u), 543u)]), tiles[_1030], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 305u), 543u)]), tiles[_1030], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 306u), 543u)]), tiles[_1030], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 307u), 543u)]), tiles[_1030], sum3_0);
        uint _1064 = min((_719 + 80u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 336u), 543u)]), tiles[_1064], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 337u), 543u)]), tiles[_1064], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 338u), 543u)]), tiles[_1064], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 339u), 543u)]), tiles[_1064], sum3_0);
        uint _1098 = min((_719 + 88u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 368u), 543u)]), tiles[_1098], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 369u), 543u)]), tiles[_1098], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 370u), 543u)]), tiles[_1098], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 371u), 543u)]), tiles[_1098], sum3_0);
        uint _1132 = min((_719 + 96u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 408u), 543u)]), tiles[_1132], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 409u), 543u)]), tiles[_1132], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 410u), 543u)]), tiles[_1132], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 411u), 543u)]), tiles[_1132], sum3_0);
        uint _1166 = min((_719 + 104u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 440u), 543u)]), tiles[_1166], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 441u), 543u)]), tiles[_1166], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 442u), 543u)]), tiles[_1166], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 443u), 543u)]), tiles[_1166], sum3_0);
        uint _1200 = min((_719 + 112u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 472u), 543u)]), tiles[_1200], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 473u), 543u)]), tiles[_1200], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 474u), 543u)]), tiles[_1200], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 475u), 543u)]), tiles[_1200], sum3_0);
        uint _1234 = min((_719 + 120u), 127u);
        sum0_0 = multiply_add(int4(turned[min((_720 + 504u), 543u)]), tiles[_1234], sum0_0);
        sum1_0 = multiply_add(int4(turned[min((_720 + 505u), 543u)]), tiles[_1234], sum1_0);
        sum2_0 = multiply_add(int4(turned[min((_720 + 506u), 543u)]), tiles[_1234], sum2_0);
        sum3_0 = multiply_add(int4(turned[min((_720 + 507u), 543u)]), tiles[_1234], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1269 = (_513 + (4u * _524)) + 0u;
    uint _1272 = _510 + (4u * (_518 + 0u));
    uint _1275 = (_513 + (4u * _524)) + 1u;
    uint _1278 = _510 + (4u * (_518 + 0u));
    uint _1281 = (_513 + (4u * _524)) + 2u;
    uint _1284 = _510 + (4u * (_518 + 0u));
    uint _1287 = (_513 + (4u * _524)) + 3u;
    uint _1290 = _510 + (4u * (_518 + 0u));
    store(layer, 0u, _1269, _1272, finish(layer, 0u, _1269, _1272, sum0_0), buffer3);
    store(layer, 0u, _1275, _1278, finish(layer, 0u, _1275, _1278, sum1_0), buffer3);
    store(layer, 0u, _1281, _1284, finish(layer, 0u, _1281, _1284, sum2_0), buffer3);
    store(layer, 0u, _1287, _1290, finish(layer, 0u, _1287, _1290, sum3_0), buffer3);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], const device _34& buffer2 [[buffer(2)]], device _39& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup int turned[544];
    threadgroup int4 tiles[128];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, buffer0, buffer1, buffer2, tiles, buffer3);
}
