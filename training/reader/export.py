"""Writes the network as an ONNX graph with 8-bit weights.

Each row of activations is quantised by its own scale, so a text's outputs do not depend on those run beside it.
"""

import numpy
import onnx
from onnx import TensorProto, helper, numpy_helper

from network import ATTENTION_HEADS, EPSILON, WIDTH

OPSET = 20
HEAD_WIDTH = WIDTH // ATTENTION_HEADS


def quantised(matrix, axis):
    scales = numpy.maximum(numpy.abs(matrix).max(axis, keepdims=True), 1e-8) / 127
    return numpy.round(matrix / scales).astype(numpy.int8), scales.astype(numpy.float32)


def array(tensor):
    return tensor.detach().numpy()


class Graph:
    def __init__(self):
        self.nodes, self.constants = [], []

    def constant(self, value):
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(numpy.asarray(value), name))
        return name

    def add(self, operation, *inputs, name=None, **attributes):
        names = [one if isinstance(one, str) else self.constant(one) for one in inputs]
        output = name or f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operation, names, [output], **attributes))
        return output

    def linear(self, rows, layer, name=None):
        weights, weight_scales = quantised(array(layer.weight).T, 0)
        largest = self.add("ReduceMax", self.add("Abs", rows), [-1])
        scales = self.add("Div", self.add("Max", largest, numpy.float32(1e-8)), numpy.float32(127))
        middle = numpy.uint8(128)
        small = self.add("QuantizeLinear", self.add("Div", rows, scales), numpy.float32(1), middle)
        product = self.add("Cast", self.add("MatMulInteger", small, weights, middle), to=TensorProto.FLOAT)
        scaled = self.add("Mul", self.add("Mul", product, weight_scales[0]), scales)
        return self.add("Add", scaled, array(layer.bias), name=name)

    def norm(self, rows, layer):
        return self.add("LayerNormalization", rows, array(layer.weight), array(layer.bias), epsilon=EPSILON)

    def attention(self, states, layer, walls):
        parts = self.add("Reshape", self.linear(states, layer.attend), [-1, 3, ATTENTION_HEADS, HEAD_WIDTH])
        queries, keys, values = (
            self.add("Transpose", self.add("Gather", parts, part, axis=1), perm=order)
            for part, order in enumerate([(1, 0, 2), (1, 2, 0), (1, 0, 2)])
        )
        scores = self.add("Mul", self.add("MatMul", queries, keys), numpy.float32(HEAD_WIDTH**-0.5))
        attended = self.add("MatMul", self.add("Softmax", self.add("Add", scores, walls)), values)
        return self.add("Reshape", self.add("Transpose", attended, perm=(1, 0, 2)), [-1, WIDTH])

    def layer(self, states, layer, walls):
        mixed = self.linear(self.attention(states, layer, walls), layer.mix)
        states = self.norm(self.add("Add", states, mixed), layer.mixed_norm)
        narrowed = self.linear(self.add("Gelu", self.linear(states, layer.widen)), layer.narrow)
        return self.norm(self.add("Add", states, narrowed), layer.norm)

    def embeddings(self, base):
        table, scales = quantised(array(base.pieces), 1)
        rows = self.add("Cast", self.add("Gather", table, "pieces"), to=TensorProto.FLOAT)
        pieces = self.add("Mul", rows, self.add("Gather", scales, "pieces"))
        return self.norm(self.add("Add", pieces, self.add("Gather", array(base.positions), "positions")), base.norm)


def write(base, top, path):
    graph = Graph()
    is_same_text = graph.add("Equal", graph.add("Unsqueeze", "texts", [0]), graph.add("Unsqueeze", "texts", [1]))
    walls = graph.add("Where", is_same_text, numpy.float32(0), numpy.float32(-1e4))
    states = graph.embeddings(base)
    for layer in base.layers:
        states = graph.layer(states, layer, walls)
    states = graph.add("Add", states, graph.add("Gather", array(top.hints.weight), "hints"))
    for layer in top.layers:
        states = graph.layer(states, layer, walls)
    graph.linear(graph.add("Gelu", graph.linear(states, top.hidden)), top.labels, "scores")
    for name in ("pointer", "name", "owner"):
        graph.linear(states, getattr(top, name), name)

    inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, ["n"]) for name in ("pieces", "positions", "texts", "hints")]
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, ["n", None]) for name in ("scores", "pointer", "name", "owner")]
    whole = helper.make_graph(graph.nodes, "reader", inputs, outputs, graph.constants)
    model = helper.make_model(whole, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=9)
    onnx.checker.check_model(model)
    onnx.save(model, path)
