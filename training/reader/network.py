"""The reader: MiniLM, of which only the top layers learn, with heads that read off each piece of a text.

Texts are laid end to end, a row for each piece, so that no work goes into padding.
"""

import torch
from torch import nn
from torch.nn import functional

WIDTH = 384
INNER_WIDTH = 1536
ATTENTION_HEADS = 12
LAYERS = 12
FROZEN_LAYERS = 8
MOST_PIECES = 160
EPSILON = 1e-12
DROPOUT = 0.1
# A word's score for a name is SHARPNESS × (cosine − NEUTRAL).
SHARPNESS, NEUTRAL = 16, 0.5


class Layout:
    """Where the pieces of texts of these lengths go in a padded grid, which attention needs."""

    def __init__(self, lengths):
        self.mask = torch.arange(max(lengths))[None] < torch.tensor(lengths)[:, None]
        self.texts, self.positions = self.mask.nonzero(as_tuple=True)

    def padded(self, rows):
        grid = rows.new_zeros(*self.mask.shape, rows.shape[-1])
        return grid.index_put((self.texts, self.positions), rows)

    def flat(self, grid):
        return grid[self.texts, self.positions]


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mixed_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.widen = nn.Linear(WIDTH, INNER_WIDTH)
        self.narrow = nn.Linear(INNER_WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states, layout):
        grid = layout.padded(self.attend(states))
        queries, keys, values = grid.unflatten(-1, (3, ATTENTION_HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(queries, keys, values, layout.mask[:, None, None])
        states = self.mixed_norm(states + self.dropout(self.mix(layout.flat(attended.transpose(1, 2).flatten(2)))))
        return self.norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))

    def start_from(self, weights, prefix):
        sources = {
            "attend": ["attention.self.query", "attention.self.key", "attention.self.value"],
            "mix": ["attention.output.dense"],
            "mixed_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "norm": ["output.LayerNorm"],
        }
        self.load_state_dict({
            f"{name}.{part}": torch.cat([weights[f"{prefix}.{source}.{part}"] for source in parts])
            for name, parts in sources.items()
            for part in ("weight", "bias")
        })


class Base(nn.Module):
    """The embeddings and the lower layers, as they were published."""

    def __init__(self, weights, kept_pieces):
        super().__init__()
        self.pieces = weights["embeddings.word_embeddings.weight"][kept_pieces]
        first_segment = weights["embeddings.token_type_embeddings.weight"][0]
        self.positions = weights["embeddings.position_embeddings.weight"][:MOST_PIECES] + first_segment
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer() for _ in range(FROZEN_LAYERS))
        for number, layer in enumerate(self.layers):
            layer.start_from(weights, f"encoder.layer.{number}")
        self.eval().requires_grad_(False)

    def forward(self, pieces, layout):
        states = self.norm(self.pieces[pieces] + self.positions[layout.positions])
        for layer in self.layers:
            states = layer(states, layout)
        return states


class Top(nn.Module):
    """What is trained. A hint says what the planner found a word to be, or what kind of name a text is."""

    def __init__(self, weights, hints, labels):
        super().__init__()
        self.hints = nn.Embedding(hints, WIDTH)
        nn.init.zeros_(self.hints.weight)
        self.layers = nn.ModuleList(Layer() for _ in range(FROZEN_LAYERS, LAYERS))
        for number, layer in enumerate(self.layers, FROZEN_LAYERS):
            layer.start_from(weights, f"encoder.layer.{number}")
        self.hidden = nn.Linear(WIDTH, 2 * WIDTH)
        self.labels = nn.Linear(2 * WIDTH, labels)
        # Words start out pointing to the names that the published model finds most like them.
        self.pointer, self.name, self.owner = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        for projection, gain in ((self.pointer, 1), (self.name, 1), (self.owner, 0)):
            projection.load_state_dict({"weight": gain * torch.eye(WIDTH), "bias": torch.zeros(WIDTH)})

    def forward(self, states, hints, layout):
        states = functional.dropout(states, DROPOUT, self.training) + self.hints(hints)
        for layer in self.layers:
            states = layer(states, layout)
        return states

    def scores(self, states):
        return self.labels(functional.gelu(self.hidden(states)))
