package org.jumbophp.runtime.ext.curl;

import java.net.URI;

/** Ends a transfer, with one of curl's error codes. */
final class CurlFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int code;

    CurlFailure(int code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    CurlFailure(int code) {
        this(code, describe(code));
    }

    static CurlFailure of(Throwable thrown, URI uri) {
        int code = CurlCodes.CURLE_RECV_ERROR;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof java.nio.channels.UnresolvedAddressException) {
                return new CurlFailure(
                        CurlCodes.CURLE_COULDNT_RESOLVE_HOST, "Could not resolve host: " + uri.getHost());
            } else if (cause instanceof java.security.cert.CertificateException) {
                return new CurlFailure(CurlCodes.CURLE_SSL_CACERT, "SSL certificate problem: " + cause.getMessage());
            } else if (cause instanceof java.net.http.HttpTimeoutException) {
                return new CurlFailure(CurlCodes.CURLE_OPERATION_TIMEDOUT);
            }
            code = cause instanceof java.net.ConnectException
                    ? CurlCodes.CURLE_COULDNT_CONNECT
                    : cause instanceof javax.net.ssl.SSLException ? CurlCodes.CURLE_SSL_CONNECT_ERROR : code;
        }
        return new CurlFailure(
                code,
                code == CurlCodes.CURLE_COULDNT_CONNECT
                        ? "Failed to connect to " + uri.getHost() + " port " + Transfer.port(uri) + ": "
                                + describe(code)
                        : describe(code));
    }

    static String describe(long code) {
        return switch ((int) code) {
            case CurlCodes.CURLE_OK -> "No error";
            case CurlCodes.CURLE_UNSUPPORTED_PROTOCOL -> "Unsupported protocol";
            case CurlCodes.CURLE_URL_MALFORMAT -> "URL using bad/illegal format or missing URL";
            case CurlCodes.CURLE_COULDNT_RESOLVE_HOST -> "Couldn't resolve host name";
            case CurlCodes.CURLE_COULDNT_CONNECT -> "Couldn't connect to server";
            case CurlCodes.CURLE_HTTP_RETURNED_ERROR -> "HTTP response code said error";
            case CurlCodes.CURLE_WRITE_ERROR -> "Failed writing received data to disk/application";
            case CurlCodes.CURLE_READ_ERROR -> "Failed to open/read local data from file/application";
            case CurlCodes.CURLE_OPERATION_TIMEDOUT -> "Timeout was reached";
            case CurlCodes.CURLE_SSL_CONNECT_ERROR -> "SSL connect error";
            case CurlCodes.CURLE_ABORTED_BY_CALLBACK -> "Operation was aborted by an application callback";
            case CurlCodes.CURLE_BAD_FUNCTION_ARGUMENT -> "A libcurl function was given a bad argument";
            case CurlCodes.CURLE_TOO_MANY_REDIRECTS -> "Number of redirects hit maximum amount";
            case CurlCodes.CURLE_RECV_ERROR -> "Failure when receiving data from the peer";
            case CurlCodes.CURLE_SSL_CACERT -> "SSL peer certificate or SSH remote key was not OK";
            case CurlCodes.CURLE_BAD_CONTENT_ENCODING -> "Unrecognized or bad HTTP Content or Transfer-Encoding";
            case CurlCodes.CURLE_FILESIZE_EXCEEDED -> "Maximum file size exceeded";
            case CurlCodes.CURLE_SSL_CACERT_BADFILE -> "Problem with the SSL CA cert (path? access rights?)";
            default -> "Unknown error";
        };
    }
}
