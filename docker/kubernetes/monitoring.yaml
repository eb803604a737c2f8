# Needs the Prometheus Operator.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: arena
spec:
  selector:
    matchLabels: { app: arena }
  podMetricsEndpoints:
    - port: http
      interval: 15s
      authorization:
        credentials: { name: arena, key: METRICS_TOKEN }
