package org.jumbophp.runtime.engine;

import java.util.ServiceLoader;
import org.jumbophp.runtime.builtin.Setting;

/** Converts a script to the internal encoding when {@code zend.multibyte} is on. It is found as a service. */
@Setting(name = "zend.multibyte", value = "0", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
@Setting(name = "zend.script_encoding")
public interface SourceDecoder {
    byte[] decode(Request request, byte[] source);

    static byte[] apply(Request request, byte[] source) {
        return request.core.flag("zend.multibyte")
                ? ServiceLoader.load(SourceDecoder.class, SourceDecoder.class.getClassLoader())
                        .iterator()
                        .next()
                        .decode(request, source)
                : source;
    }
}
