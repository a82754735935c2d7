package org.jumbophp.runtime.ext.standard.image;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code getimagesize} and its kin, and the IPTC records of a JPEG. */
public final class ImageFunctions {
    /** By type. */
    private static final List<String> EXTENSIONS = List.of(
            "", "gif", "jpeg", "png", "swf", "psd", "bmp", "tiff", "tiff", "jpc", "jp2", "jpx", "jb2", "swf", "iff",
            "bmp", "xbm", "ico", "webp", "avif", "heif", "svg");

    private ImageFunctions() {}

    @Builtin(value = "image_type_to_extension", returns = "string|false")
    static @Nullable String extension(long imageType, @Default("true") boolean includeDot) {
        return imageType > 0 && imageType < EXTENSIONS.size()
                ? (includeDot ? "." : "") + EXTENSIONS.get((int) imageType)
                : null;
    }

    @Builtin("image_type_to_mime_type")
    static String mimeType(long imageType) {
        String extension = Objects.toString(extension(imageType, false), "");
        return switch (extension) {
            case "", "jpc", "jpx", "jb2" -> "application/octet-stream";
            case "swf" -> "application/x-shockwave-flash";
            case "ico" -> "image/vnd.microsoft.icon";
            case "svg" -> "image/svg+xml";
            default -> imageType == ImageConstants.IMAGETYPE_WBMP ? "image/vnd.wap.wbmp" : "image/" + extension;
        };
    }

    @Builtin(value = "getimagesize", returns = "array|false")
    static @Nullable PhpArray sizeOfFile(@NoNulBytes String filename, @Default("null") @Nullable Reference imageInfo) {
        if (imageInfo != null) {
            imageInfo.set(PhpArray.EMPTY);
        }
        Stream stream = Streams.open(filename, "rb", false, null);
        return stream == null ? null : describe(new ImageBytes(PhpString.EMPTY, stream), filename, imageInfo);
    }

    @Builtin(value = "getimagesizefromstring", returns = "array|false")
    static @Nullable PhpArray sizeOfString(PhpString string, @Default("null") @Nullable Reference imageInfo) {
        return describe(new ImageBytes(string, null), "input data", imageInfo);
    }

    private static @Nullable PhpArray describe(ImageBytes bytes, String name, @Nullable Reference segmentsResult) {
        PhpArray segments = new PhpArray();
        ImageHeaders.Size size;
        try {
            size = new ImageHeaders(bytes, segments).read(name);
        } catch (ImageBytes.Truncated damaged) {
            size = null;
        }
        if (segmentsResult != null) {
            segmentsResult.set(segments);
        }
        if (size == null) {
            return null;
        }
        PhpArray facts = PhpArray.of(
                size.width(),
                size.height(),
                (long) size.type(),
                PhpString.of("width=\"" + size.width() + "\" height=\"" + size.height() + "\""));
        if (size.bits() != 0) {
            facts.put("bits", size.bits());
        }
        if (size.channels() != 0) {
            facts.put("channels", size.channels());
        }
        facts.put("mime", PhpString.of(mimeType(size.type())));
        facts.put("width_unit", PhpString.of("px"));
        facts.put("height_unit", PhpString.of("px"));
        return facts;
    }

    @Builtin(value = "iptcparse", returns = "array|false")
    static @Nullable PhpArray parseRecords(PhpString iptcBlock) {
        ImageBytes in = new ImageBytes(iptcBlock, null);
        PhpArray records = new PhpArray();
        long at = 0;
        while (in.has(at + 1) && !in.matches(at, "\u001c\1") && !in.matches(at, "\u001c\2")) {
            at++;
        }
        try {
            while (in.number(at, 1) == 0x1c) {
                boolean extended = in.number(at + 3, 1) >= 0x80;
                long start = at + (extended ? 9 : 5);
                long end = start + (extended ? in.number(at + 5, 4) : in.number(at + 3, 2));
                if (!in.has(end)) {
                    break;
                }
                String key = in.number(at + 1, 1) + "#"
                        + Long.toString(1000 + in.number(at + 2, 1)).substring(1);
                if (records.get(key) instanceof PhpArray values) {
                    values.append(in.slice(start, end));
                } else {
                    records.put(key, PhpArray.of(in.slice(start, end)));
                }
                at = end;
            }
        } catch (ImageBytes.Truncated end) { // The records so far stand.
        }
        return records.isEmpty() ? null : records;
    }

    @Builtin(value = "iptcembed", returns = "string|bool")
    static Object embedRecords(
            Request request, PhpString iptcData, @NoNulBytes String filename, @Default("0") long spool) {
        Stream file = Temporaries.hold(Streams.openWith(filename, "rb", Opening.IGNORE_URL, null));
        if (file == null) {
            Errors.builtinWarning("Unable to open " + filename);
        }
        PhpString image = file == null ? null : file.readAll(-1);
        if (image == null || !image.matchesAt(0, PhpString.of("\u00ff\u00d8"))) {
            return false;
        }
        ByteBuilder out = new ByteBuilder().append(image, 0, 2);
        boolean embedded = false;
        int at = 2;
        while (Ascii.at(image, at) == 0xff && Ascii.at(image, at + 1) != 0xda && at + 4 <= image.length()) {
            int marker = image.byteAt(at + 1);
            int end = Math.min(image.length(), at + 2 + (image.byteAt(at + 2) << 8 | image.byteAt(at + 3)));
            out.append(image, at, marker == 0xed ? at : end);
            if (!embedded && (marker == 0xe0 || marker == 0xe1)) {
                int length = (iptcData.length() + 1) & ~1;
                out.append("\u00ff\u00ed")
                        .append((length + 28) >> 8)
                        .append(length + 28)
                        .append("Photoshop 3.0\0" + "8BIM\4\4\0\0\0\0")
                        .append(length >> 8)
                        .append(length)
                        .append(iptcData)
                        .repeat(0, length - iptcData.length());
                embedded = true;
            }
            at = end;
        }
        PhpString result = out.append(image, at, image.length()).finish();
        if (spool > 0) {
            request.output.write(result);
        }
        return spool < 2 ? result : (Object) true;
    }
}
