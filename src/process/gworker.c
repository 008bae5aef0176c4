/* GWorker and GFactoryWorker, and what a GForkManager's child does. */

#include "src/net/socket.h"
#include "src/process/child.h"
#include "src/process/classes.h"

#include "stubs/worker_arginfo.h"

#define GASYNC_REPORTED_MESSAGE_LENGTH 2000

static zend_class_entry *gasync_ce_gworker, *gasync_ce_factory;

void gasync_gworker_minit(void)
{
	gasync_ce_gworker = register_class_GaragLib_GForkManager_GWorker();
	gasync_ce_factory = register_class_GaragLib_GForkManager_GFactoryWorker();
}

zend_class_entry *gasync_gworker_class(zend_string *name)
{
	zend_class_entry *ce = zend_lookup_class(name);

	if (ce && ce != gasync_ce_gworker && instanceof_function(ce, gasync_ce_gworker)) {
		return ce;
	}
	if (!EG(exception)) {
		zend_throw_exception_ex(spl_ce_InvalidArgumentException, 0, "\"%s\" is not a subclass of %s", ZSTR_VAL(name),
			ZSTR_VAL(gasync_ce_gworker->name));
	}
	return NULL;
}

/* As "new" does. Gives NULL after throwing. */
static zend_object *gasync_gworker_new(zend_class_entry *ce, HashTable *arguments)
{
	zval worker;

	if (object_init_ex(&worker, ce) == FAILURE) {
		return NULL;
	}

	zend_function *constructor = Z_OBJ_HT(worker)->get_constructor(Z_OBJ(worker));
	if (constructor) {
		zend_call_known_function(constructor, Z_OBJ(worker), ce, NULL, 0, NULL, arguments);
	}
	if (EG(exception)) {
		zend_object_store_ctor_failed(Z_OBJ(worker));
		zval_ptr_dtor(&worker);
		return NULL;
	}
	return Z_OBJ(worker);
}

static void gasync_gworker_relay(
	zend_object *worker, gasync_manager *manager, gasync_event event, uint32_t argc, zval *argv)
{
	gasync_socket *socket = event == GASYNC_EVENT_IDLE ? NULL : gasync_socket_find(manager, argv);
	zend_string *data;
	zval arguments[2];

	switch (event) {
		case GASYNC_EVENT_ACCEPT:
		case GASYNC_EVENT_CONNECT:
			gasync_call_method(worker, event == GASYNC_EVENT_ACCEPT ? "onaccept" : "onconnect", NULL, 1, argv);
			break;
		case GASYNC_EVENT_RECEIVE:
			if (argc > 1) {
				gasync_call_method(worker, "onreceive", NULL, 2, argv);
			} else if ((data = gasync_socket_take(socket))) {
				ZVAL_COPY_VALUE(&arguments[0], argv);
				ZVAL_STR(&arguments[1], data);
				gasync_call_method(worker, "onreceive", NULL, 2, arguments);
				zend_string_release(data);
			}
			break;
		case GASYNC_EVENT_ERROR:
			data = gasync_exception_summary(Z_OBJ(argv[1]), SIZE_MAX);
			gasync_log("A socket of worker %d failed: %s", (int) getpid(), ZSTR_VAL(data));
			zend_string_release(data);
			break;
		case GASYNC_EVENT_DISCONNECT: {
			bool channel = socket->channel;

			/* The parent may have ended only its own output, and handlers may still owe it replies. */
			socket->kept |= channel && socket->connection.input_ended;
			gasync_call_method(worker, "ondisconnect", NULL, 1, argv);
			if (channel) {
				gasync_manager_end(manager);
			}
			break;
		}
		default:
			gasync_call_method(worker, "onidle", NULL, 0, NULL);
	}
}

static void gasync_gworker_serve(zend_object *worker, gasync_manager *manager, php_stream *channel)
{
	static const gasync_relay relay = {.event = gasync_gworker_relay};
	const zend_function *on_idle = zend_hash_str_find_ptr(&worker->ce->function_table, ZEND_STRL("onidle"));
	zval arguments[2];

	manager->relay = &relay;
	for (gasync_event event = 0; event < GASYNC_EVENT_COUNT; event++) {
		if (event != GASYNC_EVENT_IDLE || on_idle->type == ZEND_USER_FUNCTION) {
			GC_ADDREF(worker);
			gasync_manager_set_handler(manager, event, worker);
		}
	}

	ZVAL_OBJ(&arguments[0], &manager->std);
	php_stream_to_zval(channel, &arguments[1]);
	gasync_call_method(worker, "setsocketmanager", NULL, 2, arguments);
	if (EG(exception) || !gasync_stream_from_zval(&arguments[1])) {
		return;
	}

	gasync_socket *socket = gasync_socket_find(manager, &arguments[1]);
	if (!socket) {
		socket = gasync_socket_adopt(manager, channel, GASYNC_SOCKET_STREAM, GASYNC_DEFAULT_BUFFER_SIZE);
	}
	socket->channel = true;
	gasync_socket_update(socket);
	gasync_call_method(worker, "onconnect", NULL, 1, &arguments[1]);
	gasync_call_method(worker, "run", NULL, 0, NULL);
	if (EG(exception)) {
		return;
	}

	/* Tasks and timers that run() started can still reply. */
	if ((socket = gasync_socket_find(manager, &arguments[1])) && socket->state == GASYNC_SOCKET_OPEN) {
		socket->kept = true;
	}
	gasync_manager_end(manager);
	while (!EG(exception) && gasync_loop_has_work() && gasync_loop_startable()) {
		gasync_loop_run(GASYNC_RUN_ALL, GASYNC_DEFAULT_WAIT);
	}
}

/* What this makes is left to the end of the process, which destructs it. */
void gasync_gworker_main(void *context)
{
	const gasync_worker_job *job = context;

	close(job->parent_channel);

	php_stream *channel = gasync_pair_stream(job->channel);
	zend_object *worker = gasync_gworker_new(job->ce, job->arguments);
	if (worker) {
		gasync_gworker_serve(worker, gasync_manager_new(job->idle_period), channel);
	}

	if (EG(exception) && !gasync_is_exit(EG(exception)) && !gasync_child_is_copy()) {
		zend_string *summary = gasync_exception_summary(gasync_exception_take(), GASYNC_REPORTED_MESSAGE_LENGTH);

		job->report->length = MIN(ZSTR_LEN(summary), sizeof(job->report->text));
		memcpy(job->report->text, ZSTR_VAL(summary), job->report->length);
		EG(exit_status) = 1;
	}
}

ZEND_METHOD(GaragLib_GForkManager_GWorker, setSocketManager)
{
	zval *manager, *socket;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_OBJECT_OF_CLASS(manager, gasync_ce_manager)
		Z_PARAM_ZVAL(socket)
	ZEND_PARSE_PARAMETERS_END();

	zend_update_property(gasync_ce_gworker, Z_OBJ_P(ZEND_THIS), ZEND_STRL("smngr"), manager);
	zend_update_property(gasync_ce_gworker, Z_OBJ_P(ZEND_THIS), ZEND_STRL("root_sock"), socket);
}

ZEND_METHOD(GaragLib_GForkManager_GWorker, onAccept)
{
	zval *socket;

	zend_parse_parameters(ZEND_NUM_ARGS(), "z", &socket);
}

ZEND_METHOD(GaragLib_GForkManager_GWorker, onReceive)
{
	zval *socket, *data;

	zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &socket, &data);
}

ZEND_METHOD(GaragLib_GForkManager_GFactoryWorker, __construct)
{
	zend_string *name;
	zval *positional, arguments;
	uint32_t count;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(1, -1)
		Z_PARAM_STR(name)
		Z_PARAM_VARIADIC_WITH_NAMED(positional, count, named)
	ZEND_PARSE_PARAMETERS_END();

	ZVAL_ARR(&arguments, gasync_arguments_pack(positional, count, named));
	zend_update_property_str(gasync_ce_factory, Z_OBJ_P(ZEND_THIS), ZEND_STRL("className"), name);
	zend_update_property(gasync_ce_factory, Z_OBJ_P(ZEND_THIS), ZEND_STRL("args"), &arguments);
	zval_ptr_dtor(&arguments);
}

ZEND_METHOD(GaragLib_GForkManager_GFactoryWorker, getInstance)
{
	zend_object *factory = Z_OBJ_P(ZEND_THIS);
	zval name, arguments;

	ZEND_PARSE_PARAMETERS_NONE();

	ZVAL_COPY_DEREF(&name, OBJ_PROP_NUM(factory, 0));
	ZVAL_COPY_DEREF(&arguments, OBJ_PROP_NUM(factory, 1));
	if (Z_TYPE(name) != IS_STRING || Z_TYPE(arguments) != IS_ARRAY) {
		gasync_throw_unconstructed(factory);
	} else {
		zend_class_entry *ce = gasync_gworker_class(Z_STR(name));
		zend_object *worker = ce ? gasync_gworker_new(ce, Z_ARRVAL(arguments)) : NULL;

		if (worker) {
			RETVAL_OBJ(worker);
		}
	}
	zval_ptr_dtor(&name);
	zval_ptr_dtor(&arguments);
}
