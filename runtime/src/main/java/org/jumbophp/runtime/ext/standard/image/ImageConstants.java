package org.jumbophp.runtime.ext.standard.image;

import org.jumbophp.runtime.builtin.Constant;

/** The types of images. */
@Constant
final class ImageConstants {
    static final int IMAGETYPE_GIF = 1;
    static final int IMAGETYPE_JPEG = 2;
    static final int IMAGETYPE_PNG = 3;
    static final int IMAGETYPE_SWF = 4;
    static final int IMAGETYPE_PSD = 5;
    static final int IMAGETYPE_BMP = 6;
    static final int IMAGETYPE_TIFF_II = 7;
    static final int IMAGETYPE_TIFF_MM = 8;
    static final int IMAGETYPE_JPC = 9;
    static final int IMAGETYPE_JP2 = 10;
    static final int IMAGETYPE_JPX = 11;
    static final int IMAGETYPE_JB2 = 12;
    static final int IMAGETYPE_SWC = 13;
    static final int IMAGETYPE_IFF = 14;
    static final int IMAGETYPE_WBMP = 15;
    static final int IMAGETYPE_JPEG2000 = 9;
    static final int IMAGETYPE_XBM = 16;
    static final int IMAGETYPE_ICO = 17;
    static final int IMAGETYPE_WEBP = 18;
    static final int IMAGETYPE_AVIF = 19;
    static final int IMAGETYPE_HEIF = 20;
    static final int IMAGETYPE_UNKNOWN = 0;
    static final int IMAGETYPE_COUNT = 22;
    static final int IMAGETYPE_SVG = 21;

    private ImageConstants() {}
}
