package org.jumbophp.runtime.ext.standard.filter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.ResourceType;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** The pieces of data that a script's filter takes and gives. */
final class Buckets {
    /** One piece. */
    static final class Bucket extends PhpResource {
        PhpString data;

        Bucket(PhpString data) {
            this.data = data;
        }

        @Override
        protected String openTypeName() {
            return "userfilter.bucket";
        }

        @Override
        protected void onClose() {}
    }

    /** The pieces on one side of a filter. It does not count them, since closing a bucket takes nothing from it. */
    @ResourceType("userfilter.bucket brigade")
    static final class Brigade extends PhpResource {
        final Deque<PhpString> pieces;
        final List<Bucket> buckets = new ArrayList<>();

        Brigade(List<PhpString> pieces) {
            this.pieces = new ArrayDeque<>(pieces);
        }

        @Override
        protected String openTypeName() {
            return "userfilter.bucket brigade";
        }

        @Override
        protected void onClose() {}
    }

    /** A bucket as the script sees it. */
    @BuiltinClass(
            value = "StreamBucket",
            modifiers = Modifiers.FINAL,
            properties = {
                "public $bucket = null",
                "public string $data",
                "public int $datalen",
                "public int $dataLength",
                "public $stream = null"
            })
    static final class StreamBucket {}

    private Buckets() {}

    private static PhpObject wrap(PhpString data) {
        PhpObject object = Classes.builtin("StreamBucket").instantiate();
        object.setDeclared("bucket", new Bucket(data));
        object.setDeclared("data", data);
        object.setDeclared("datalen", (long) data.length());
        object.setDeclared("dataLength", (long) data.length());
        return object;
    }

    @Builtin(value = "stream_bucket_make_writeable", returns = "?StreamBucket")
    static @Nullable PhpObject take(Brigade brigade) {
        return brigade.pieces.isEmpty() ? null : wrap(brigade.pieces.poll());
    }

    @Builtin(value = "stream_bucket_new", returns = "StreamBucket")
    static PhpObject create(Stream stream, PhpString buffer) {
        return wrap(buffer);
    }

    @Builtin("stream_bucket_append")
    static void append(Brigade brigade, @Type("StreamBucket") PhpObject bucket) {
        Bucket added = detach(brigade, bucket);
        brigade.buckets.add(added);
    }

    @Builtin("stream_bucket_prepend")
    static void prepend(Brigade brigade, @Type("StreamBucket") PhpObject bucket) {
        brigade.buckets.add(0, detach(brigade, bucket));
    }

    /** The object's bucket, with the object's data, and out of the brigade if it was there. */
    private static Bucket detach(Brigade brigade, PhpObject object) {
        if (!(object.getDeclared("bucket") instanceof Bucket bucket)) {
            throw Errors.typeError(Errors.activeFunction() + "(): supplied "
                    + (object.getDeclared("bucket") instanceof PhpResource ? "resource" : "argument")
                    + " is not a valid userfilter.bucket resource");
        }
        if (object.getDeclared("data") instanceof PhpString data) {
            bucket.data = data;
        }
        brigade.buckets.remove(bucket);
        return bucket;
    }
}
