"""One codec for each structure. A shape names its codec in a descriptor, so kinds compose."""

from collections.abc import Callable

from harness.worker.codecs import (
    graphs,
    hidden_apis,
    intervals,
    joined_lists,
    linked_lists,
    lists,
    multilevel_lists,
    nested_integers,
    next_trees,
    parent_trees,
    quad_trees,
    random_lists,
    readers,
    trees,
)
from harness.worker.codecs.codec import Codec, truthy
from harness.worker.protocol import Descriptor

_MAKERS: dict[object, Callable[..., Codec]] = {
    "plain": Codec,
    "truthy": truthy,
    "list": lists.list_of,
    "interval": intervals.interval,
    "linked_list": linked_lists.linked_list,
    "tail_link": linked_lists.tail_link,
    "random_list": random_lists.random_list,
    "multilevel_list": multilevel_lists.multilevel_list,
    "shared_tail": joined_lists.shared_tail,
    "joined_list": joined_lists.joined_list,
    "node_of_lists": joined_lists.node_of_lists,
    "nested_integer": nested_integers.nested_integer,
    "unwrapped_integer": nested_integers.unwrapped_integer,
    "tree": trees.tree,
    "tree_node": trees.tree_node,
    "next_tree": next_trees.next_tree,
    "next_levels": next_trees.next_levels,
    "tree_node_or_none": trees.tree_node_or_none,
    "parent_tree": parent_trees.parent_tree,
    "quad_tree": quad_trees.quad_tree,
    "graph": graphs.graph,
    "bad_version": hidden_apis.bad_version,
    "picked_number": hidden_apis.picked_number,
    "mountain_array": hidden_apis.mountain_array,
    "acquaintances": hidden_apis.acquaintances,
    "binary_matrix": hidden_apis.binary_matrix,
    "iterator": readers.iterator,
    "array_reader": readers.array_reader,
}


def codec_for(descriptor: Descriptor) -> Codec:
    name, *parts = descriptor
    return _MAKERS[name](*(codec_for(part) if isinstance(part, list) else part for part in parts))
