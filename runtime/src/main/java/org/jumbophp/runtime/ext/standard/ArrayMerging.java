package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Merges arrays, and replaces the elements of one with those of others. */
final class ArrayMerging {
    private ArrayMerging() {}

    @Builtin("array_merge")
    static PhpArray merge(PhpArray... arrays) {
        long size = 0;
        PhpArray sample = PhpArray.EMPTY;
        boolean sameTag = true;
        boolean allPacked = true;
        for (PhpArray array : arrays) {
            allPacked &= array.isPacked();
            if (!array.isEmpty()) {
                sameTag &= size == 0 || array.elementTag() == sample.elementTag();
                sample = array;
                size += array.size();
            }
        }
        Object tag = sample.elementTag();
        if (size == sample.size() && sample.isPacked() && sample.nextKey() == size) {
            return sample;
        } else if (sameTag && tag != null) {
            long[] elements = Ranges.allocate(size);
            int end = 0;
            for (PhpArray array : arrays) {
                System.arraycopy(array.unboxedElements(), 0, elements, end, array.size());
                end += array.size();
            }
            return PhpArray.wrapUnboxed(tag, elements, end);
        } else if (allPacked) {
            Object[] elements = new Object[PhpArray.checkedSize(size)];
            int end = 0;
            for (PhpArray array : arrays) {
                end = ArrayCopies.copyElements(array, elements, end);
            }
            return PhpArray.wrap(elements, end);
        }
        // Copying a table of names shares its keys, which is much cheaper than hashing them again.
        boolean copiesFirst = hasOnlyNames(arrays[0]);
        PhpArray merged = copiesFirst ? rewound(arrays[0].copy()) : new PhpArray(size);
        for (int i = copiesFirst ? 1 : 0; i < arrays.length; i++) {
            ArrayCopies.renumberAll(merged, arrays[i]);
        }
        return merged;
    }

    private static PhpArray rewound(PhpArray array) {
        array.movePointer(0);
        return array;
    }

    private static boolean hasOnlyNames(PhpArray array) {
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            if (array.nameAt(at) == null) {
                return false;
            }
        }
        return !array.isEmpty() && array.nextKey() == 0;
    }

    @Builtin("array_merge_recursive")
    static PhpArray mergeRecursively(PhpArray... arrays) {
        PhpArray merged = Temporaries.hold(new PhpArray());
        RecursionGuard guard = new RecursionGuard();
        for (PhpArray array : arrays) {
            mergeInto(merged, array, guard);
        }
        return merged;
    }

    private static void mergeInto(PhpArray target, PhpArray source, RecursionGuard guard) {
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            PhpString name = source.nameAt(at);
            int found = name == null ? -1 : target.findName(name);
            if (name == null) {
                ArrayCopies.append(target, source.elementAt(at));
            } else if (found < 0) {
                ArrayCopies.keepKey(target, source, at);
            } else {
                Object existing = Temporaries.hold(target.valueAt(found));
                PhpArray original = existing == null ? PhpArray.of(existing) : Convert.toArray(existing);
                PhpArray nested = Temporaries.hold(original).copy();
                target.setAt(found, nested);
                Object value = source.valueAt(at);
                if (value instanceof PhpArray || value instanceof PhpObject) {
                    guard.enterOrThrow(original);
                    mergeInto(nested, Temporaries.hold(Convert.toArray(value)), guard);
                    guard.leave(original);
                } else {
                    ArrayCopies.append(nested, value);
                }
            }
        }
    }

    @Builtin("array_replace")
    static PhpArray replace(PhpArray array, PhpArray... replacements) {
        PhpArray result = array.copy();
        for (PhpArray source : replacements) {
            for (int at = source.first(); at >= 0; at = source.next(at)) {
                result.put(source.keyAt(at), source.elementAt(at));
            }
        }
        return result;
    }

    @Builtin("array_replace_recursive")
    static PhpArray replaceRecursively(PhpArray array, PhpArray... replacements) {
        PhpArray result = Temporaries.hold(array.copy());
        for (PhpArray source : replacements) {
            replaceIn(result, source, new RecursionGuard());
        }
        return result;
    }

    private static void replaceIn(PhpArray target, PhpArray source, RecursionGuard guard) {
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            Object key = source.keyAt(at);
            if (source.valueAt(at) instanceof PhpArray changes && target.get(key) instanceof PhpArray existing) {
                PhpArray nested = existing.copy();
                target.put(key, nested);
                guard.enterOrThrow(changes);
                replaceIn(nested, changes, guard);
                guard.leave(changes);
            } else {
                target.put(key, source.elementAt(at));
            }
        }
    }
}
