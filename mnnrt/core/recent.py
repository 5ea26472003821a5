"""A bounded cache."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator


class Recent[Item]:
    """Keeps the `capacity` items that were used last."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._items: OrderedDict[Hashable, Item] = OrderedDict()

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items.values())

    def get(self, key: Hashable) -> Item | None:
        item = self._items.get(key)
        if item is not None:
            self._items.move_to_end(key)
        return item

    def clear(self) -> None:
        self._items.clear()

    def put(self, key: Hashable, item: Item) -> Item:
        self._items[key] = item
        self._items.move_to_end(key)
        if len(self._items) > self._capacity:
            self._items.popitem(last=False)
        return item
