package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** Objects, each with a value, in two arrays that have the same keys. */
final class ObjectTable {
    private final PhpArray objects = Counts.retain(new PhpArray());
    private final PhpArray infos = Counts.retain(new PhpArray());

    int size() {
        return objects.size();
    }

    int find(Object key) {
        return objects.find(key);
    }

    int next(int position) {
        return objects.next(position);
    }

    PhpObject objectAt(int position) {
        return (PhpObject) objects.valueAt(position);
    }

    @Nullable
    Object infoAt(int position) {
        return infos.get(objects.keyAt(position));
    }

    void setInfoAt(int position, @Nullable Object info) {
        infos.put(objects.keyAt(position), info);
    }

    /** A snapshot that PHP code cannot disturb, held until the built-in returns. */
    PhpArray objects() {
        return snapshot(objects);
    }

    PhpArray infos() {
        return snapshot(infos);
    }

    private static PhpArray snapshot(PhpArray table) {
        PhpArray list = new PhpArray(table.size());
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            list.append(table.valueAt(at));
        }
        return Temporaries.hold(list);
    }

    void put(Object key, PhpObject object, @Nullable Object info) {
        if (!objects.containsKey(key)) {
            objects.addAbsent(key, object);
        }
        infos.put(key, info);
    }

    void putAll(ObjectTable source) {
        Arithmetic.addMissing(objects, source.objects);
        Arithmetic.addMissing(infos, source.infos);
    }

    void remove(Object key) {
        // No destructor may run until both tables agree again.
        Object object = Counts.retain(objects.get(key));
        Object info = Counts.retain(infos.get(key));
        objects.remove(key);
        infos.remove(key);
        Counts.drop(object);
        Counts.release(info);
    }

    boolean hasEqualInfos(ObjectTable other) {
        return Comparison.equal(infos, other.infos);
    }

    PhpArray addDebugInfo(PhpArray info) {
        PhpArray storage = new PhpArray();
        for (int at = next(-1); at >= 0; at = next(at)) {
            PhpArray entry = new PhpArray();
            entry.put("obj", objectAt(at));
            entry.put("inf", infoAt(at));
            storage.append(entry);
        }
        info.put(SplObject.privateName("SplObjectStorage", "storage"), storage);
        return info;
    }

    void visit(Consumer<@Nullable Object> visitor) {
        visitor.accept(objects);
        visitor.accept(infos);
    }
}
