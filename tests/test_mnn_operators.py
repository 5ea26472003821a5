"""MNN's operators, written one by one into a file, against MNN's CPU interpreter."""

import math

import numpy as np
import pytest

import mnnrt
from mnnrt.formats.mnn.building import TRANSLATIONS
from mnnrt.formats.mnn.schema import BINARY_KINDS, OPERATOR_NAMES, UNARY_KINDS
from tests.mnn_support import Net, blob, run
from tests.support import assert_close, normal

X = normal(2, 6, 7, 5)
WHOLE = np.int32(4 * normal(3, 9)) | 1
CASES = {}


def case(function):
    CASES[function.__name__] = function


def packed(net, array=X):
    return net.input(array, "NC4HW4")


def binary(net, kind, a, b, **fields):
    return net.BinaryOp(a, b, BinaryOp={"opType": kind, **fields})


@case
def binary_of_floats(net):
    a, b = net.input(3 * normal(3, 9)), net.input(normal(9))
    for kind in [*list(BINARY_KINDS.values())[:20], "NOTEQUAL"]:
        if kind not in ("DIV", "MAX_TEMP", "MIN_TEMP", "POW", "LESS"):
            binary(net, kind, a, b)
    binary(net, "LESS", a, net.input(np.abs(normal(9))))
    binary(net, "POW", net.input(np.abs(normal(3, 9))), b)
    binary(net, "ATAN2", [0.0, 0, 1, -1, 0], net.input([1.0, -1, 0, 0, 0]))
    binary(net, "ADD", a, b, activationType=1)
    binary(net, "MUL_SILU", a, net.input(normal(3, 9, seed=1)))


@case
def binary_of_integers(net):
    a, b = net.input(WHOLE), net.input(np.int32(3 * normal(9)) | 1)
    kinds = """ADD SUB MUL REALDIV MINIMUM MAXIMUM GREATER GREATER_EQUAL LESS FLOORDIV EQUAL
        NOTEQUAL SquaredDifference LESS_EQUAL FLOORMOD MOD BITWISE_AND BITWISE_OR BITWISE_XOR"""
    for kind in kinds.split():
        binary(net, kind, a, b)
    for kind in ("LOGICALOR", "LOGICALXOR"):
        binary(net, kind, net.input([0, 0, 1, 1]), [0, 1, 0, 1])
    for kind in ("LEFTSHIFT", "RIGHTSHIFT"):
        binary(net, kind, a, 2)


@case
def unary(net):
    inside, positive = np.tanh(normal(11)), 1 + np.abs(normal(11))
    domains = dict.fromkeys(["ASIN", "ACOS", "ATANH", "ERFINV", "LOG1P"], inside)
    domains |= dict.fromkeys(["SQRT", "RSQRT", "LOG", "ACOSH"], positive)
    domains["ROUND"] = [-2.5, -1.5, -0.5, 0.49999997, 0.5, 1.5, 2.5, 3.2]
    for kind in UNARY_KINDS.values():
        if kind != "GELU":
            net.UnaryOp(net.input(domains.get(kind, 2 * normal(11))), UnaryOp={"opType": kind})
    for kind in ("ABS", "NEG", "SQUARE", "SIGN"):
        net.UnaryOp(net.input(WHOLE), UnaryOp={"opType": kind})


@case
def activations(net):
    x = packed(net, 4 * X)
    net.ReLU(x, Relu={"slope": 0.1})
    net.ReLU(x, Relu={})
    net.ReLU6(x)
    net.ReLU6(x, Relu6={"minValue": -1, "maxValue": 2})
    net.Sigmoid(x)
    net.TanH(x)
    net.ELU(x, ELU={"alpha": 0.5})
    net.Selu(x, Selu={"scale": 1.05, "alpha": 1.67})
    net.Threshold(x, ELU={"alpha": 0.5})
    net.PReLU(x, PRelu={"slopeCount": 6, "slope": normal(6)})
    net.PReLU(x, PRelu={"slopeCount": 1, "slope": [0.3]})
    for axis in (1, 2, -1):
        net.Softmax(x, Axis={"axis": axis})


@case
def eltwise(net):
    inputs = [packed(net, normal(2, 5, 3, 3, seed=seed)) for seed in range(3)]
    for kind in ("PROD", "SUM", "MAXIMUM", "SUB"):
        net.Eltwise(*inputs, Eltwise={"type": kind})
    net.Eltwise(*inputs[:2], Eltwise={"type": "SUM", "coeff": [1, 0]})
    net.SpatialProduct(inputs[0], packed(net, normal(2, 1, 3, 3)))


@case
def reductions(net):
    for kind in ("SUM", "MEAN", "MAXIMUM", "MINIMUM", "PROD", "ANY", "ALL"):
        x = net.input(np.int32(X > -1) if kind in ("ANY", "ALL") else X)
        net.Reduction(x, ReductionParam={"operation": kind, "dim": [-1], "keepDims": True})
        net.Reduction(x, [1], ReductionParam={"operation": kind})
    net.Reduction(net.input(X), ReductionParam={"operation": "MEAN", "dim": [1, 2]})
    net.Reduction(net.input(WHOLE), ReductionParam={"operation": "SUM"})
    for exclusive, reverse in [(False, False), (True, True)]:
        net.CumSum(net.input(X), 2, CumSum={"exclusive": exclusive, "reverse": reverse})


@case
def casts_and_choices(net):
    x, whole = net.input(3 * X), net.input(WHOLE & 6)
    net.Cast(x, CastParam={"dstT": "DT_INT64"})
    net.Cast(whole, CastParam={"dstT": "DT_FLOAT"})
    net.Cast(whole, CastParam={"dstT": "DT_BOOL"})
    net.CastLike(x, whole)
    net.Select(whole, normal(3, 9), 1.5)
    net.OneHot(net.input([[0, 2], [7, 1]]), 3, 2.0, -1.0, OneHotParam={"axis": 1})
    net.MatrixBandPart(x, 1, -1)


@case
def making_tensors(net):
    x = net.input(X)
    net.Fill(net.Shape(x), 1.5)
    net.Range(net.Rank(x), net.Size(x), 50)
    net.Shape(x, ShapeParam={"hasStart": True, "start": 1, "hasEnd": True, "end": -1})
    net.LinSpace(net.input(1.0), 3.0, 5)
    net.ZerosLike(x)
    net.EyeLike(net.input(normal(3, 4)), 1)
    net.BroadcastTo(net.input(normal(3, 1)), [2, 3, 4])
    net.Tile(x, [1, 2, 1, 3])


@case
def rearranging(net):
    x = net.input(X)
    net.Reshape(x, Reshape={"dims": [0, -1, 5]})
    net.Flatten(x, Flatten={"axis": 2})
    net.Flatten(x, Flatten={"axis": 1, "endAxis": -1})
    net.Squeeze(net.Unsqueeze(x, SqueezeParam={"squeezeDims": [0, -1]}), SqueezeParam={})
    net.Squeeze(net.ExpandDims(x, 2, ExpandDims={}), SqueezeParam={"squeezeDims": [2]})
    net.ExpandDims(x, ExpandDims={"axis": -1})
    net.Permute(x, Permute={"dims": [0, 2, 3, 1]})
    net.Transpose(x, [3, 1, 0, 2], Transpose={})
    net.Pack(*net.Unpack(x, outputs=5, Axis={"axis": -1})[::-1], PackParam={"axis": 1})
    net.Concat(x, normal(2, 6, 1, 5), Axis={"axis": -2})
    net.Reverse(x, 2)
    net.ReverseSequence(x, [3, 6], ReverseSequenceParam={"batchDim": 0, "seqDim": 1})
    for mode in ("CONSTANT", "REFLECT", "SYMMETRIC", "EDGE"):
        net.Padding(x, [[0, 0], [0, 0], [2, 1], [0, 3]], PadParam={"mode": mode})
    net.Padding(x, [0, 0, 1, 0, 2, 1, 0, 3], 2.5)


@case
def slices(net):
    x = net.input(X)
    for source, points, count in [
        ("CAFFE", [1, 4], 3),
        ("TENSORFLOW", [3], 3),
        ("TENSORFLOW", [1, -1, 2], 3),
        ("TORCH", [2], 3),
    ]:
        net.Slice(x, outputs=count, Slice={"axis": 1, "slicePoints": points, "sourceType": source})
    net.Slice(x, [2, 5], outputs=2, Slice={"axis": -2, "sourceType": "ONNX"})
    net.SliceTf(x, [0, 1, 2, 0], [-1, 3, -1, 2])
    net.StridedSlice(x, [-4, 1], [-1, 99], [3, 1], [1, 2], StridedSliceParam={"fromType": 1})
    net.StridedSlice(net.input(normal(2, 5)), [0, 3], [2, 0], [1, -2], StridedSliceParam={})
    for starts, ends, steps, masks in [
        ([0, 1, 1], [2, -1, 5], [1, 2, 3], {}),
        ([1, 3, 2], [0, 2, 0], [1, 1, 2], {"beginMask": 6, "endMask": 5}),
        ([1, -2], [2, -1], [1, 1], {"shrinkAxisMask": 2}),
        ([0, 0, 1], [1, 0, 3], [1, 1, 1], {"ellipsisMask": 2}),
        ([0, 0, 1], [1, 0, 3], [1, 1, 1], {"newAxisMask": 2}),
    ]:
        net.StridedSlice(x, starts, ends, steps, StridedSliceParam=masks)
    for offsets in ([1], [2, 0]):
        net.Crop(packed(net), packed(net, normal(2, 6, 3, 3)), Crop={"offset": offsets})


@case
def gathers_and_scatters(net):
    x, rows = net.input(X), net.input([[1, 0], [0, 4]])
    net.Gather(net.input(normal(5, 3)), rows)
    net.GatherV2(x, rows, -1)
    net.GatherND(x, rows)
    net.GatherElements(net.input(normal(2, 5)), rows, 1)
    net.ScatterNd(net.input([[3], [1]]), normal(2, 5, 3), [4, 5, 3])
    net.ScatterNd(net.input([[[1, 0], [0, 4]]]), normal(1, 2, 7, 5), net.Shape(x), x)
    for kind in ("ADD", "MUL"):
        net.ScatterElements(
            net.input(normal(2, 5)), rows, normal(2, 2), 1, BinaryOp={"opType": kind}
        )


@case
def searches(net):
    x = net.input(X)
    net.TopKV2(x, 3, outputs=2)
    net.TopKV2(x, [2], 1, outputs=2, TopKV2={"largest": False})
    net.ArgMax(x, ArgMax={"axis": 1, "topK": 1})
    net.ArgMin(x, ArgMax={"axis": -1, "topK": 1})


@case
def products(net):
    a, b = net.input(normal(2, 3, 4, 5)), net.input(normal(3, 4, 5))
    net.MatMul(a, b, MatMul={"transposeB": True})
    net.MatMul(net.input(normal(4, 5)), normal(4, 3), normal(3), MatMul={"transposeA": True})
    net.BatchMatMul(a, b, BatchMatMulParam={"adjX": True})
    fields = {"outputCount": 3, "biasTerm": 1, "weight": normal(3, 210), "bias": normal(3)}
    net.InnerProduct(
        packed(net, X[:1].reshape(1, -1)), InnerProduct={**fields, "weightSize": 630, "axis": 1}
    )
    net.CosineSimilarity(packed(net), packed(net, X**2 - 1), 1)


@case
def normalisations(net):
    x = net.input(X)
    affine = {"gamma": normal(35), "beta": normal(35, seed=1)}
    net.LayerNorm(x, LayerNorm={"axis": [-2, -1], "epsilon": 1e-3, **affine})
    net.LayerNorm(x, LayerNorm={"axis": [-2, -1], "epsilon": 1e-3, "useRMSNorm": True, **affine})
    net.LayerNorm(x, LayerNorm={"axis": [-1], "epsilon": 1e-3})
    net.LayerNorm(x, LayerNorm={"axis": [-1], "epsilon": 1e-3, "group": 3})
    x = packed(net)
    net.Scale(x, Scale={"channels": 6, "scaleData": normal(6), "biasData": normal(6, seed=1)})
    for region in (0, 1):
        net.LRN(x, LRN={"regionType": region, "localSize": 3, "alpha": 0.5, "beta": 0.75})
    for across in (0, 1):
        net.Normalize(x, Normalize={"acrossSpatial": across, "scale": normal(6), "eps": 1e-3})


def convolution(net, kind, *inputs, filters=4, depth=6, taps=(3, 2), **common):
    common |= {"outputCount": filters, "kernelY": taps[0], "kernelX": taps[1]}
    common["inputCount"] = 6
    fields = {"weight": normal(filters, depth, *taps), "bias": normal(filters)}
    return getattr(net, kind)(*inputs, Convolution2D={"common": common, **fields})


@case
def convolutions(net):
    x = packed(net)
    for kind in ("Convolution", "Deconvolution"):
        convolution(net, kind, x, padX=1, padY=2, dilateY=2, relu=True)
        convolution(net, kind, x, pads=[0, 1, 2, 0], strideX=2, relu6=True)
        convolution(net, kind, x, padMode="VALID", strideY=2)
        convolution(net, kind, x, padMode="SAME", strideX=2, strideY=2)
        convolution(net, kind, x, padMode="SAME", taps=(1, 1), strideX=2, strideY=2)
        convolution(net, f"{kind}Depthwise", x, filters=6, depth=1, group=6, strideY=2, padX=1)
    convolution(net, "Convolution", x, depth=3, group=2)
    convolution(net, "Convolution", x, net.input(normal(4, 6, 3, 2)), normal(4))
    convolution(net, "Convolution", packed(net, normal(3, 6)), taps=(1, 1))
    convolution(net, "Deconvolution", x, strideX=2, strideY=3, outPads=[2, 1], padY=1)
    shaped = {"strideX": 2, "strideY": 2, "hasOutputShape": True}
    convolution(net, "Deconvolution", x, [2, 13, 9, 4], padMode="SAME", **shaped)
    convolution(net, "Deconvolution", x, [2, 16, 11, 4], padMode="VALID", **shaped)


@case
def pools(net):
    x = packed(net)
    window = {"kernelX": 2, "kernelY": 3, "strideX": 2, "strideY": 2}
    for kind in ("MAXPOOL", "AVEPOOL"):
        for fields in [
            {"isGlobal": True},
            {"padType": "VALID"},
            {"padType": "SAME"},
            {"padType": "VALID", "kernelX": 9},
            {"padY": 1},
            {"padY": 1, "padX": 1},  # The last window begins beyond the input.
            {"padY": 1, "ceilModel": False, "countType": "EXCLUDE_PADDING"},
            {"pads": [1, 0, 2, 1], "ceilModel": False},
            {"pads": [1, 0, 2, 1], "ceilModel": False, "countType": "INCLUDE_PADDING"},
        ]:
            net.Pooling(x, Pool={"type": kind, **window, **fields})
        whole = {"kernelX": 2, "kernelY": 2, "strideX": 1, "strideY": 1, "padType": "SAME"}
        net.Pooling(packed(net, normal(1, 4, 2, 2)), Pool={"type": kind, **whole})
        volume = packed(net, normal(1, 3, 5, 6, 4))
        for fields in [{"isGlobal": True}, {"padType": "SAME"}, {"pads": [1, 1, 0]}]:
            window_3d = {"kernels": [3, 3, 2], "strides": [2, 1, 2], "pads": [0, 0, 0]}
            net.Pooling3D(volume, Pool3D={"type": kind, **window_3d, **fields})
    net.Pooling(x, outputs=2, Pool={**window, "ceilModel": False})


@case
def interpolation(net):
    x = packed(net)
    for kind in (1, 2, 3, 4):
        fixed = {"resizeType": kind, "outputHeight": 11, "outputWidth": 3}
        net.Interp(x, Interp=fixed)
        net.Interp(x, Interp={**fixed, "outputHeight": 5, "halfPixelCenters": True})
    net.Interp(x, Interp={**fixed, "resizeType": 2, "alignCorners": True})
    net.Interp(x, Interp={"resizeType": 2, "heightScale": 1.5, "widthScale": 2})
    net.Interp(x, [9, 8], Interp={"resizeType": 2, "ctm": "PytorchHalfPixels"})
    net.Interp(x, [2, 6, 9, 8], Interp={"resizeType": 1, "ctm": "TensorflowHalfPixels"})
    net.Interp(x, [1, 1, 1.5, 2.5], Interp={"resizeType": 2, "ctm": "AlignCorners"})
    net.Interp(x, [1, 1, 1.5, 2.5], Interp={"resizeType": 2, "ctm": "HalfPixels"})
    net.Resize(x, Resize={"xScale": 2, "yScale": 1.5})


@case
def sampling(net):
    x, grid = packed(net), net.input(normal(2, 3, 4, 2))
    for mode, border, corners in [("BILINEAR", "ZEROS", False), ("NEAREST", "CLAMP", True)]:
        net.GridSample(
            x, grid, GridSample={"mode": mode, "paddingMode": border, "alignCorners": corners}
        )
    bins = {"pooledHeight": 2, "pooledWidth": 3, "spatialScale": 0.5}
    boxes = np.float32([[1, 2, 7, 9], [0, 3.2, 8, 12]])
    net.ROIAlign(x, net.input(boxes), [1, 0], RoiParameters={**bins, "aligned": True})
    net.ROIPooling(x, packed(net, np.c_[[1, 0], boxes][..., None, None]), RoiParameters=bins)


@case
def channels_last(net):
    """As a TensorFlow model has it."""
    net.layout = "NHWC"
    image = net.input(normal(2, 4, 6, 12))
    x = net.ConvertTensor(image, TensorConvertInfo={"source": "NHWC", "dest": "NC4HW4"})
    net.Shape(x)
    net.ConvertTensor(net.TanH(x), TensorConvertInfo={"source": "NC4HW4", "dest": "NHWC"})
    net.Reshape(x, Reshape={"dims": [2, 4, 9, 8], "dimType": "NHWC"})
    net.Reshape(x, [2, 9, 8, 4], Reshape={"dimType": "NHWC"})
    net.Pooling(image, Pool={"kernelX": 2, "kernelY": 2, "strideX": 2, "strideY": 2})
    for source in (image, x):
        net.SpaceToDepth(source, DepthSpaceParam={"blockSize": 2})
        for mode in ("DCR", "CRD"):
            net.DepthToSpace(source, DepthSpaceParam={"blockSize": 2, "mode": mode})
    blocks = {"blockShape": blob([2, 2]), "padding": blob([[0, 0], [0, 0]])}
    net.TanH(batches := net.SpaceToBatchND(x, SpaceBatch=blocks))
    net.BatchToSpaceND(batches, SpaceBatch=blocks)


@case
def detection(net):
    features, image = packed(net, normal(1, 4, 3, 2)), packed(net, normal(1, 3, 30, 24))
    sizes = {"minSizes": [8, 12], "maxSizes": [11, 20], "aspectRatios": [2, 1, 2], "flip": True}
    sizes |= {"variances": [0.1, 0.1, 0.2, 0.2], "offset": 0.5}
    net.PriorBox(
        features, image, PriorBox={**sizes, "clip": True, "stepWidth": 9, "imageHeight": 40}
    )
    priors = net.PriorBox(features, image, PriorBox=sizes)
    offsets, scores = packed(net, normal(1, 192, 1, 1)), packed(net, normal(1, 144, 1, 1))
    for most, least in [(7, 0.0), (50, 1.0)]:
        limits = {"keepTopK": most, "confidenceThreshold": least, "nmsThresholdold": 0.3}
        net.DetectionOutput(offsets, scores, priors, DetectionOutput={"classCount": 3, **limits})

    anchors = 1 + np.abs(normal(20, 4))
    limits = {"maxDetections": 4, "nmsScoreThreshold": 0.1, "iouThreshold": 0.5, "numClasses": 2}
    limits |= {"maxClassesPerDetection": 1, "centerSizeEncoding": [10, 9, 5, 4]}
    heads = net.input(normal(1, 20, 4)), net.input(normal(1, 20, 3))
    net.DetectionPostProcess(*heads, anchors, outputs=4, DetectionPostProcessParam=limits)
    for most in (3, 30):
        net.NonMaxSuppressionV2(net.input(anchors), net.input(normal(20)), most, 0.1, -0.5)


def raster(net, inputs, shape, *regions):
    lists = {"shape": shape, "region": [number for region in regions for number in region]}
    attributes = [{"key": key, "list": {"i": numbers}} for key, numbers in lists.items()]
    return net.Raster(*inputs, Extra={"attr": attributes})


@case
def rasters(net):
    x, y = net.input(normal(4, 6)), net.input(normal(6))
    raster(net, [x], [6, 4], [0, 0, 1, 6, 0, 0, 4, 1, 1, 6, 4])
    raster(
        net, [x, y], [5, 6], [0, 0, 0, 1, 6, 0, 0, 1, 1, 1, 24], [5, 0, 0, -1, 0, 0, 0, 1, 1, 1, 6]
    )


@pytest.mark.parametrize("name", CASES)
def test_operators_match_the_interpreter(name, tmp_path):
    CASES[name](net := Net())
    net.check(tmp_path)


def test_what_the_interpreter_lacks_or_gets_wrong(tmp_path):
    """Here the definitions of the source frameworks decide."""
    net, x = Net("NHWC"), 3 * X
    plain, planes, whole = net.input(x), packed(net, x), net.input(WHOLE)
    expected = {}
    gelu = x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    expected[net.UnaryOp(plain, UnaryOp={"opType": "GELU"})] = gelu
    expected[net.Eltwise(plain, x**2, Eltwise={"type": "SUM", "coeff": [2, -1]})] = 2 * x - x**2
    expected[binary(net, "LESS", plain, x[0, 0])] = x < x[0, 0]
    expected[binary(net, "FLOORMOD", whole, -3)] = WHOLE % -3
    for kind, terms in [("ASUM", np.abs(x)), ("SUMSQ", x**2)]:
        expected[net.Reduction(plain, ReductionParam={"operation": kind, "dim": [1]})] = terms.sum(
            1
        )
    masks = {"ellipsisMask": 1, "beginMask": 2, "endMask": 2, "newAxisMask": 4}
    backward = net.StridedSlice(
        plain, [0, 0, 0, 3], [0] * 4, [1, -1, 1, -2], StridedSliceParam=masks
    )
    expected[backward] = x[..., ::-1, None, 3:0:-2]
    expected[net.StridedSlice(plain, [-9], [0], [-1], StridedSliceParam={"endMask": 1})] = x[-9::-1]
    lowest = np.int32([-(2**31), 7])
    expected[binary(net, "FLOORDIV", net.input(lowest), 3)] = lowest // 3
    expected[net.ArgMax(planes, ArgMax={"axis": 1, "topK": 1})] = x.argmax(1, keepdims=True)
    mean, variance = net.Moments(planes, outputs=2, MomentsParam={"dim": [2, 3]})
    affine = {"slopeData": [2.0] * 6, "biasData": [1.0] * 6, "epsilon": 0.0}
    standard = (x - x.mean((2, 3), keepdims=True)) / x.std((2, 3), keepdims=True)
    expected[net.InstanceNorm(planes, mean, variance, BatchNorm=affine)] = 2 * standard + 1
    statistics = {"meanData": [3.0] * 6, "varData": [4.0] * 6, **affine}
    expected[net.BatchNorm(planes, BatchNorm=statistics)] = x - 2
    unit = x / np.linalg.norm(x, axis=1, keepdims=True)
    expected[net.Normalize(planes, Normalize={"channelShared": 1, "scale": [2.0]})] = 2 * unit
    weights = normal(3, 210)
    dense = net.InnerProduct(planes, InnerProduct={"outputCount": 3, "weight": weights})
    expected[dense] = (x.reshape(2, -1) @ weights.T)[..., None, None]
    blocks = {"blockShape": blob([2, 3]), "padding": blob([[0, 0], [2, 0]])}
    parts = np.pad(x, [(0, 0), (0, 0), (2, 0), (0, 0)])
    batches = [parts[:, row::2, column::3] for row in range(2) for column in range(3)]
    expected[net.SpaceToBatchND(plain, SpaceBatch=blocks)] = np.concatenate(batches)
    expected[net.BatchToSpaceND(net.input(np.concatenate(batches)), SpaceBatch=blocks)] = x
    expected[net.Where(binary(net, "GREATER", plain, 1.0))] = np.argwhere(x > 1)
    regions = [0, 0, 6, 1, 1, 0, 4, 1, 1, 2, 2], [23, 0, 0, 0, 2, 0, 0, 1, 1, 1, 2]
    overlapping = raster(net, [plain, plain], [2, 4], *regions)
    expected[overlapping] = np.r_[0, x.flat[[0, 23, 23]], 0, x.flat[[6, 7]], 0].reshape(2, 4)

    results = run(mnnrt.Session(net.save(tmp_path)), net.feeds)
    for made, array in expected.items():
        assert_close(results[f"t{made.number}"], array)


def test_a_detector_that_finds_nothing(tmp_path):
    net = Net()
    heads = [packed(net, normal(*shape)) for shape in [(1, 8, 1, 1), (1, 4, 1, 1), (1, 2, 8, 1)]]
    limits = {"classCount": 2, "keepTopK": 5, "confidenceThreshold": 99}
    net.DetectionOutput(*heads, DetectionOutput=limits)
    limits = {"maxDetections": 4, "nmsScoreThreshold": 99, "numClasses": 2}
    limits |= {"maxClassesPerDetection": 1, "centerSizeEncoding": [1] * 4}
    heads = [net.input(normal(*shape)) for shape in [(1, 5, 4), (1, 5, 2), (5, 4)]]
    net.DetectionPostProcess(*heads, outputs=4, DetectionPostProcessParam=limits)
    rows, *lists = mnnrt.Session(net.save(tmp_path)).run(None, net.feeds)
    assert [each.shape for each in (rows, *lists)] == [
        (1, 1, 0, 6),
        (1, 4, 4),
        (1, 4),
        (1, 4),
        (1,),
    ]
    assert not any(each.any() for each in lists)


def test_every_translation_is_of_an_operator_that_exists():
    assert TRANSLATIONS.keys() <= set(OPERATOR_NAMES.values())


def test_positions_of_maxima_where_a_window_lies_beyond_the_input(tmp_path):
    """The interpreter gives no maxima there."""
    net, x = Net(), normal(1, 4, 5, 5)
    window = {"kernelX": 2, "kernelY": 2, "strideX": 2, "strideY": 2, "padX": 1, "padY": 1}
    net.Pooling(packed(net, x), outputs=2, Pool=window)
    maxima, positions = mnnrt.Session(net.save(tmp_path)).run(None, net.feeds)
    assert maxima.shape == (1, 4, 4, 4)
    found = np.take_along_axis(x.reshape(1, 4, 25), positions.reshape(1, 4, 16), 2)
    np.testing.assert_array_equal(found, maxima.reshape(1, 4, 16))
