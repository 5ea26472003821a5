// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: c4ca0836c392e9b1b8624ac2faa77a0c8be99d45eeede62e7063b0ba40f9a3aa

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

struct _24
{
    int _m0[1];
};

struct _27
{
    uint _m0[1];
};

struct _30
{
    int _m0[1];
};

struct _35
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
int left_lane(uint batch, uint row, uint k, const device _24& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
int4 left_fetch(uint batch, uint row, uint k, const device _24& buffer0)
{
    return int4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 260u), buffer0), left_lane(batch, row, min((k + 2u), 260u), buffer0), left_lane(batch, row, min((k + 3u), 260u), buffer0));
}

static inline __attribute__((always_inline))
int4 left_quad(uint2 row, uint k, const device _24& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
int4 load_left(uint2 row, uint k, const device _24& buffer0)
{
    int4 value = int4(0);
    if (k < 261u)
    {
        value = left_quad(row, k, buffer0);
    }
    value = select(int4(0), value, (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(261u));
    return value;
}

static inline __attribute__((always_inline))
uint words_address(uint batch, uint k, uint word)
{
    return (0u + (k * 9u)) + (word * 1u);
}

static inline __attribute__((always_inline))
uint words_fetch(uint batch, uint k, uint word, const device _27& buffer1)
{
    return buffer1._m0[words_address(batch, k, word)];
}

static inline __attribute__((always_inline))
uint words(uint batch, uint k, uint word, const device _27& buffer1)
{
    return words_fetch(batch, k, word, buffer1);
}

static inline __attribute__((always_inline))
uint step0_operand_address(uint batch, uint k, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
int step0_operand_lane(uint batch, uint k, uint column, const device _30& buffer2)
{
    return buffer2._m0[step0_operand_address(batch, k, column)];
}

static inline __attribute__((always_inline))
int4 step0_operand_fetch(uint batch, uint k, uint column, const device _30& buffer2)
{
    return int4(step0_operand_lane(batch, k, column, buffer2), step0_operand_lane(batch, k, min((column + 1u), 34u), buffer2), step0_operand_lane(batch, k, min((column + 2u), 34u), buffer2), step0_operand_lane(batch, k, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
int4 step0_operand(uint batch, uint k, uint column, const device _30& buffer2)
{
    return step0_operand_fetch(batch, k, column, buffer2);
}

static inline __attribute__((always_inline))
right_Fetched right_fetch(uint batch, uint k, uint column, const device _27& buffer1, const device _30& buffer2)
{
    return right_Fetched{ words(batch, k, naga_div(column, 4u), buffer1), naga_mod(column, 4u) * 8u, step0_operand(batch, k, column, buffer2) };
}

static inline __attribute__((always_inline))
right_Fetched load_right(uint batch, uint k, uint column, const device _27& buffer1, const device _30& buffer2)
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
void store_at(uint at, int value, device _35& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, int4 value, device _35& buffer3)
{
    bool _351 = false;
    bool _354 = false;
    if (batch < 1u)
    {
        _351 = row < 33u;
    }
    else
    {
        _351 = false;
    }
    if (_351)
    {
        _354 = column < 35u;
    }
    else
    {
        _354 = false;
    }
    if (_354)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _24& buffer0, const device _27& buffer1, const device _30& buffer2, threadgroup int4 (&tiles)[288], device _35& buffer3)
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
    uint _454 = naga_mod(group, 2u);
    uint _455 = _454 * 32u;
    uint _457 = naga_mod(naga_div(group, 2u), 2u);
    uint _458 = _457 * 32u;
    uint _459 = naga_mod(thread0, 8u);
    uint _461 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _462 = naga_div(thread0, 64u);
    uint _463 = thread0 + 0u;
    uint2 _467 = left_row(0u, min((_458 + naga_div(_463, 4u)), 32u));
    uint _468 = thread0 + 64u;
    uint2 _472 = left_row(0u, min((_458 + naga_div(_468, 4u)), 32u));
    uint _473 = thread0 + 0u;
    uint _474 = thread0 + 64u;
    next_left0 = load_left(_467, 0u + (naga_mod(_463, 4u) * 4u), buffer0);
    next_left64 = load_left(_472, 0u + (naga_mod(_468, 4u) * 4u), buffer0);
    next_right0 = load_right(0u, 0u + naga_div(_473, 8u), _455 + (naga_mod(_473, 8u) * 4u), buffer1, buffer2);
    next_right64 = load_right(0u, 0u + naga_div(_474, 8u), _455 + (naga_mod(_474, 8u) * 4u), buffer1, buffer2);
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
        tiles[min((_463 + naga_div(_463, 4u)), 287u)] = left_unpack(next_left0);
        tiles[min((_468 + naga_div(_468, 4u)), 287u)] = left_unpack(next_left64);
        tiles[min((160u + _473), 287u)] = right_unpack(next_right0);
        tiles[min((160u + _474), 287u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 261u)
        {
            next_left0 = load_left(_467, (k + 16u) + (naga_mod(_463, 4u) * 4u), buffer0);
            next_left64 = load_left(_472, (k + 16u) + (naga_mod(_468, 4u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 16u) + naga_div(_473, 8u), _455 + (naga_mod(_473, 8u) * 4u), buffer1, buffer2);
            next_right64 = load_right(0u, (k + 16u) + naga_div(_474, 8u), _455 + (naga_mod(_474, 8u) * 4u), buffer1, buffer2);
        }
        uint _589 = (_461 * 5u) + (_462 * 4u);
        uint _592 = (160u + (_462 * 128u)) + _459;
        uint _596 = min((_592 + 0u), 287u);
        uint _600 = min((_592 + 8u), 287u);
        uint _604 = min((_592 + 16u), 287u);
        uint _608 = min((_592 + 24u), 287u);
        uint _612 = min((_589 + 0u), 287u);
        uint _616 = min((_589 + 40u), 287u);
        uint _620 = min((_589 + 80u), 287u);
        uint _624 = min((_589 + 120u), 287u);
        sum0_0 = multiply_add(int4(tiles[_612].x), tiles[_596], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_612].y), tiles[_600], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_612].z), tiles[_604], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_612].w), tiles[_608], sum0_0);
        sum1_0 = multiply_add(int4(tiles[_616].x), tiles[_596], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_616].y), tiles[_600], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_616].z), tiles[_604], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_616].w), tiles[_608], sum1_0);
        sum2_0 = multiply_add(int4(tiles[_620].x), tiles[_596], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_620].y), tiles[_600], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_620].z), tiles[_604], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_620].w), tiles[_608], sum2_0);
        sum3_0 = multiply_add(int4(tiles[_624].x), tiles[_596], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_624].y), tiles[_600], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_624].z), tiles[_604], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_624].w), tiles[_608], sum3_0);
        uint _694 = min((_592 + 32u), 287u);
        uint _698 = min((_592 + 40u), 287u);
        uint _702 = min((_592 + 48u), 287u);
        uint _706 = min((_592 + 56u), 287u);
        uint _710 = min((_589 + 1u), 287u);
        uint _714 = min((_589 + 41u), 287u);
        uint _718 = min((_589 + 81u), 287u);
        uint _722 = min((_589 + 121u), 287u);
        sum0_0 = multiply_add(int4(tiles[_710].x), tiles[_694], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_710].y), tiles[_698], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_710].z), tiles[_702], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_710].w), tiles[_706], sum0_0);
        sum1_0 = multiply_add(int4(tiles[_714].x), tiles[_694], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_714].y), tiles[_698], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_714].z), tiles[_702], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_714].w), tiles[_706], sum1_0);
        sum2_0 = multiply_add(int4(tiles[_718].x), tiles[_694], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_718].y), tiles[_698], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_718].z), tiles[_702], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_718].w), tiles[_706], sum2_0);
        sum3_0 = multiply_add(int4(tiles[_722].x), tiles[_694], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_722].y), tiles[_698], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_722].z), tiles[_702], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_722].w), tiles[_706], sum3_0);
        uint _792 = min((_592 + 64u), 287u);
        uint _796 = min((_592 + 72u), 287u);
        uint _800 = min((_592 + 80u), 287u);
        uint _804 = min((_592 + 88u), 287u);
        uint _808 = min((_589 + 2u), 287u);
        uint _812 = min((_589 + 42u), 287u);
        uint _816 = min((_589 + 82u), 287u);
        uint _820 = min((_589 + 122u), 287u);
        sum0_0 = multiply_add(int4(tiles[_808].x), tiles[_792], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_808].y), tiles[_796], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_808].z), tiles[_800], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_808].w), tiles[_804], sum0_0);
        sum1_0 = multiply_add(int4(tiles[_812].x), tiles[_792], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_812].y), tiles[_796], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_812].z), tiles[_800], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_812].w), tiles[_804], sum1_0);
        sum2_0 = multiply_add(int4(tiles[_816].x), tiles[_792], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_816].y), tiles[_796], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_816].z), tiles[_800], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_816].w), tiles[_804], sum2_0);
        sum3_0 = multiply_add(int4(tiles[_820].x), tiles[_792], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_820].y), tiles[_796], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_820].z), tiles[_800], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_820].w), tiles[_804], sum3_0);
        uint _890 = min((_592 + 96u), 287u);
        uint _894 = min((_592 + 104u), 287u);
        uint _898 = min((_592 + 112u), 287u);
        uint _902 = min((_592 + 120u), 287u);
        uint _906 = min((_589 + 3u), 287u);
        uint _910 = min((_589 + 43u), 287u);
        uint _914 = min((_589 + 83u), 287u);
        uint _918 = min((_589 + 123u), 287u);
        sum0_0 = multiply_add(int4(tiles[_906].x), tiles[_890], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_906].y), tiles[_894], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_906].z), tiles[_898], sum0_0);
        sum0_0 = multiply_add(int4(tiles[_906].w), tiles[_902], sum0_0);
        sum1_0 = multiply_add(int4(tiles[_910].x), tiles[_890], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_910].y), tiles[_894], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_910].z), tiles[_898], sum1_0);
        sum1_0 = multiply_add(int4(tiles[_910].w), tiles[_902], sum1_0);
        sum2_0 = multiply_add(int4(tiles[_914].x), tiles[_890], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_914].y), tiles[_894], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_914].z), tiles[_898], sum2_0);
        sum2_0 = multiply_add(int4(tiles[_914].w), tiles[_902], sum2_0);
        sum3_0 = multiply_add(int4(tiles[_918].x), tiles[_890], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_918].y), tiles[_894], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_918].z), tiles[_898], sum3_0);
        sum3_0 = multiply_add(int4(tiles[_918].w), tiles[_902], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _988 = (_458 + _461) + 0u;
    uint _991 = _455 + (4u * (_459 + 0u));
    uint _993 = (_458 + _461) + 8u;
    uint _996 = _455 + (4u * (_459 + 0u));
    uint _998 = (_458 + _461) + 16u;
    uint _1001 = _455 + (4u * (_459 + 0u));
    uint _1003 = (_458 + _461) + 24u;
    uint _1006 = _455 + (4u * (_459 + 0u));
    store(layer, 0u, _988, _991, finish(layer, 0u, _988, _991, sum0_0), buffer3);
    store(layer, 0u, _993, _996, finish(layer, 0u, _993, _996, sum1_0), buffer3);
    store(layer, 0u, _998, _1001, finish(layer, 0u, _998, _1001, sum2_0), buffer3);
    store(layer, 0u, _1003, _1006, finish(layer, 0u, _1003, _1006, sum3_0), buffer3);
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], const device _27& buffer1 [[buffer(1)]], const device _30& buffer2 [[buffer(2)]], device _35& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup int4 tiles[288];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, tiles, buffer3);
}
