#include "src/task/capture.h"

#include "zend_smart_str.h"

#define GASYNC_MAX_CAPTURED_BYTES 4096

struct gasync_capture {
	gasync_capture *outer;
	zval handler; /* The one that was displaced. */
	int handler_mask;
	int reporting;
	smart_str text;
};

static void gasync_capture_exchange(gasync_capture *capture)
{
	zval handler;
	int mask = EG(user_error_handler_error_reporting);

	ZVAL_COPY_VALUE(&handler, &EG(user_error_handler));
	ZVAL_COPY_VALUE(&EG(user_error_handler), &capture->handler);
	ZVAL_COPY_VALUE(&capture->handler, &handler);
	EG(user_error_handler_error_reporting) = capture->handler_mask;
	capture->handler_mask = mask;
}

gasync_capture *gasync_capture_begin(void)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);
	gasync_capture *capture = emalloc(sizeof(*capture));

	if (UNEXPECTED(!tasks->capture_handler)) {
		zend_function *method = zend_hash_str_find_ptr(&gasync_ce_gasync->function_table, ZEND_STRL("capturewarning"));

		zend_create_fake_closure(&capture->handler, method, gasync_ce_gasync, gasync_ce_gasync, NULL);
		tasks->capture_handler = Z_OBJ(capture->handler);
	}

	*capture = (gasync_capture){.outer = tasks->capture, .handler_mask = E_ALL, .reporting = EG(error_reporting)};
	ZVAL_OBJ_COPY(&capture->handler, tasks->capture_handler);
	gasync_capture_exchange(capture);
	return tasks->capture = capture;
}

zend_string *gasync_capture_end(gasync_capture *capture)
{
	zend_string *text = capture->text.s ? smart_str_extract(&capture->text) : NULL;

	gasync_capture_exchange(capture);
	/* Not the head only if Fibers outside any task have interleaved. */
	for (gasync_capture **link = &GASYNC_G(tasks).capture; *link; link = &(*link)->outer) {
		if (*link == capture) {
			*link = capture->outer;
			break;
		}
	}
	i_zval_ptr_dtor(&capture->handler);
	efree(capture);
	return text;
}

static gasync_capture *gasync_capture_outermost(gasync_capture *capture)
{
	while (capture->outer) {
		capture = capture->outer;
	}
	return capture;
}

void gasync_capture_toggle(gasync_capture *capture)
{
	if (capture) {
		gasync_capture_exchange(gasync_capture_outermost(capture));
	}
}

void gasync_capture_reset(gasync_reset reason)
{
	if (CG(unclean_shutdown)) {
		/* A shutdown function may have set a handler of its own by now. */
		if (Z_TYPE(EG(user_error_handler)) == IS_OBJECT
			&& Z_OBJ(EG(user_error_handler)) == GASYNC_G(tasks).capture_handler) {
			gasync_capture_toggle(GASYNC_G(tasks).capture);
		}
		GASYNC_G(tasks).capture = NULL;
	}
	if (reason == GASYNC_RESET_END) {
		gasync_replace_object(&GASYNC_G(tasks).capture_handler, NULL);
	}
}

/* Passes the error to the handler that was displaced, and tells whether that has dealt with it. */
static bool gasync_capture_forward(gasync_capture *capture, zend_long type, zval *arguments)
{
	zval handler, result;

	if (Z_ISUNDEF(capture->handler) || !(capture->handler_mask & type)) {
		return false;
	}
	ZVAL_COPY(&handler, &capture->handler);
	call_user_function(NULL, NULL, &handler, &result, 4, arguments);
	bool handled = Z_TYPE(result) != IS_FALSE;
	zval_ptr_dtor(&result);
	zval_ptr_dtor(&handler);
	return handled;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, captureWarning)
{
	gasync_capture *capture = GASYNC_G(tasks).capture;
	zend_long type, line;
	zend_string *message, *file;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "lSS!l", &type, &message, &file, &line) == FAILURE) {
		RETURN_THROWS();
	}
	if (!capture) {
		RETURN_FALSE;
	}
	/* A deprecation is no failure of the call. After a fatal error there is no call any more. */
	if ((type & (E_DEPRECATED | E_USER_DEPRECATED)) || (CG(unclean_shutdown) && !GASYNC_G(loop).recovered)) {
		RETURN_BOOL(gasync_capture_forward(gasync_capture_outermost(capture), type, ZEND_CALL_ARG(execute_data, 1)));
	}

	/* A wrapper that uses @ has dealt with the warning itself. */
	bool silenced = !(EG(error_reporting) & type) && EG(error_reporting) != capture->reporting;
	if (!silenced && smart_str_get_len(&capture->text) < GASYNC_MAX_CAPTURED_BYTES) {
		smart_str_appends(&capture->text, capture->text.s ? "; " : "");
		smart_str_append(&capture->text, message);
	}
	RETURN_TRUE;
}
