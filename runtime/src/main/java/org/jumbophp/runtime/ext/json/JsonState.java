package org.jumbophp.runtime.ext.json;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.object.PhpObject;

/** What the extension remembers during a request. */
final class JsonState {
    static final RequestLocal<JsonState> CURRENT = new RequestLocal<>() {
        @Override
        protected JsonState create(Request request) {
            return new JsonState();
        }
    };

    final KeySequence.Tree shapes = new KeySequence.Tree();

    /** The objects whose {@code jsonSerialize} is under way, which a nested {@code json_encode} must see too. */
    final List<PhpObject> serializing = new ArrayList<>();

    int lastError;
}
